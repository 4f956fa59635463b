NVCC ?= nvcc
NVCCFLAGS = -O3 -std=c++17 -arch=native

OBJECTS = $(patsubst %.cu,%.o,$(wildcard *.cu)) main.o

bench: $(OBJECTS)
	$(NVCC) $(NVCCFLAGS) $^ -o $@

%.o: %.cu
	$(NVCC) $(NVCCFLAGS) -c $< -o $@

%.o: %.cpp
	$(NVCC) $(NVCCFLAGS) -c $< -o $@
