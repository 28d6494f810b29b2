namespace zoo {
namespace cub { constexpr int Sum = 1; struct WarpReduce { int n; }; }
namespace cuda { template <class T> struct atomic { T value; }; namespace ptx { constexpr int version = 3; } }
}
