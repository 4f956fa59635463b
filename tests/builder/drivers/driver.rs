//! driver KERNEL FILE BLOCKS X Y Z SHARED_BYTES: runs the kernel on the file's bytes, in place, on the CPU.

use crosswarp::Launch;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let number = |position: usize| arguments[position].parse::<u32>().unwrap();
    let mut kernels = built_cases::PROGRAM.kernels.iter();
    let kernel = kernels.find(|kernel| kernel.name == arguments[1]).unwrap();

    let bytes = std::fs::read(&arguments[2]).unwrap();
    let word = |bytes: &[u8]| u64::from_ne_bytes(bytes.try_into().unwrap());
    let mut words: Vec<u64> = bytes.chunks(8).map(word).collect();
    let mut data = words.as_mut_ptr();
    let launch = Launch::new(number(3), (number(4), number(5), number(6)));
    let launch = launch.shared_bytes(number(7).into());
    unsafe { crosswarp::host::launch(kernel, launch, &mut [(&raw mut data).cast()]) }.unwrap();

    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_ne_bytes()).collect();
    std::fs::write(&arguments[2], bytes).unwrap();
}
