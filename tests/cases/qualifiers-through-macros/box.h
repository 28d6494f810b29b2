#define BOTH __host__ __device__
#define SHARED_CODE BOTH
namespace geometry {
template <class T> struct Box {
  T side;
  SHARED_CODE Box(T side);
  SHARED_CODE T area() const;
  T area(const char* label) const;
};
__device__ int twice(int n);
}
