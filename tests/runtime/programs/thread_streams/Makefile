thread_streams: main.o legacy.o
	nvcc main.o legacy.o -o $@

main.o: main.cu
	nvcc --default-stream per-thread -c $<

legacy.o: legacy.cpp
	nvcc -c $<
