struct Cell { int n; __device__ Cell() : n(1) {} };
struct Row { Cell cells[4]; };
typedef Row Line;
struct Plain { int n; __device__ Plain() {} };
