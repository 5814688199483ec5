// Go's runtime needs ProcessPrng from this Windows library, which Debian 12's Wine lacks.
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T size) {
  return RtlGenRandom(data, (ULONG)size);
}
