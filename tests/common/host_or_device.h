#ifndef HOST_OR_DEVICE
#ifdef __CUDACC__
#define HOST_OR_DEVICE static inline __host__ __device__
#else
#define HOST_OR_DEVICE static inline
#endif
#endif
