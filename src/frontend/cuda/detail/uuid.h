// The one structure that the runtime and driver APIs share.
#pragma once

typedef struct CUuuid_st {
  char bytes[16];
} CUuuid;
