// Records the program's output and how it ends. Only another process sees all of that when the program
// crashes, so the program goes on as a child, and the process that was started stays to watch it.
#pragma once

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>

#include "file.h"

namespace cw::recorder {

[[noreturn]] inline void give_up(const std::string& what) {
  std::perror(("crosswarp: cannot " + what).c_str());
  std::_Exit(2);
}

/// Passes the output on as it comes, and keeps it in `spool`. False if that could not take it all.
inline bool relay_output(int from, int spool) {
  char bytes[1 << 14];
  bool is_kept = true;
  for (ssize_t size = 0; (size = read(from, bytes, sizeof bytes)) != 0;) {
    if (size < 0 && errno == EINTR) continue;
    if (size < 0) break;
    is_kept = is_kept && write_all(spool, bytes, size);
    if (!write_all(STDOUT_FILENO, bytes, size)) break;
  }
  close(from);
  return is_kept;
}

[[noreturn]] inline void end_as(int status) {
  if (WIFSIGNALED(status)) {
    const rlimit no_core = {};
    setrlimit(RLIMIT_CORE, &no_core);
    std::signal(WTERMSIG(status), SIG_DFL);
    std::raise(WTERMSIG(status));
  }
  std::_Exit(WEXITSTATUS(status));
}

[[noreturn]] inline void watch(pid_t child, int output, int spool, File& file) {
  static pid_t program;
  program = child;
  for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM})
    std::signal(number, [](int received) { kill(program, received); });
  std::signal(SIGPIPE, SIG_IGN);
  const bool is_kept = relay_output(output, spool);
  if (!is_kept) std::perror("crosswarp: the program's output cannot be recorded");
  int status = 0;
  while (waitpid(program, &status, 0) < 0) {
    if (errno != EINTR) give_up("wait for the recorded program");
  }

  file.resume();
  std::string bytes(piece_size, '\0');
  lseek(spool, 0, SEEK_SET);
  for (ssize_t size = 0; (size = read(spool, bytes.data(), bytes.size())) > 0;)
    file.add(Kind::output, std::string_view(bytes).substr(0, size));
  const int code = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  if (is_kept) file.add(Kind::exit, Fields().number(code).bytes());
  end_as(status);
}

/// Returns in the child only. The two must share the count of the file's bytes.
inline void supervise(File& file) {
  int output[2];
  std::FILE* spool = std::tmpfile();
  if (spool == nullptr || pipe(output) != 0) give_up("record the program's output");
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child < 0) give_up("start the recorded program");
  if (child > 0) {
    close(output[1]);
    watch(child, output[0], fileno(spool), file);
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(output[1], STDOUT_FILENO);
  close(output[0]);
  close(output[1]);
  std::fclose(spool);
}

}  // namespace cw::recorder
