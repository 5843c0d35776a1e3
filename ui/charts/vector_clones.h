#pragma once

/// Compiles a function a second time for AVX2, and picks one when the program starts.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define SIGNALBOX_VECTOR_CLONES __attribute__((target_clones("avx2", "default")))
#else
#define SIGNALBOX_VECTOR_CLONES
#endif
