// Prints a line, makes one launch, and then ends in the way that its argument names, during a second.
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <string_view>

#include "recorder/recorder.h"

int main(int count, char** words) {
  cw_recorder_start("Test");
  std::puts("started");
  std::fflush(stdout);
  const cw::recorder::Launch launch = {"a device", "kernel", ""};
  if (cw_recorder_begin(&launch)) cw_recorder_end(cw::recorder::Outcome::finished);
  cw_recorder_begin(&launch);
  const std::string_view ending = count > 1 ? words[1] : "";
  if (ending == "abort") std::raise(SIGABRT);
  if (ending == "killed") {
    kill(getppid(), SIGKILL);
    pause();
  }
  _exit(3);
}
