__global__ void tick(long long* t) { asm("mov.u64 %0, %%clock64;" : "=l"(*t)); }
int main() { tick<<<1, 1>>>(nullptr); }
