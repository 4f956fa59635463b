__global__ void old() {}
