#include "migrate/porting.hpp"

#include <algorithm>
#include <numeric>

#include "support/parallel.hpp"

namespace crosswarp::migrate {
namespace {

// The targets meet at the lowering, so that a unit is parsed once for them all.
void port_part(const Analysis& part, const std::vector<Porters>& targets, unsigned jobs,
               const TakePiece& take) {
  std::vector<std::unique_ptr<Porter>> porters(targets.size());
  std::vector<std::vector<lower::Task>> tasks(targets.size());
  const auto finish = [&](size_t i) {
    if (const std::unique_ptr<Porter> porter = std::move(porters[i])) take(i, porter->end());
  };
  parallel_for(targets.size(), jobs, [&](size_t i) {
    porters[i] = targets[i](part, jobs);
    tasks[i] = porters[i]->begin();
    if (tasks[i].empty()) finish(i);
  });
  std::vector<lower::Task> all;
  for (std::vector<lower::Task>& some : tasks) std::ranges::move(some, std::back_inserter(all));
  lower::lower_together(all, jobs);
  parallel_for(targets.size(), jobs, finish);
}

}  // namespace

void port_parts(const Parts& parts, const std::vector<Target>& targets, const InputOptions& options,
                const TakePiece& take) {
  std::vector<Porters> porters;
  porters.reserve(targets.size());
  for (const Target& target : targets) porters.push_back(target.porters(parts.project()));
  // A large part that came last would leave cores idle.
  std::vector<size_t> order(parts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater(),
                    [&](size_t number) { return std::pair(parts.unit_count(number), ~number); });
  report::Step porting(options.progress, "Porting", parts.size());
  share_threads(options.jobs, [&] {
    parallel_for(order.size(), options.jobs, [&](size_t turn) {
      port_part(parts.analysis_of(order[turn]), porters, options.jobs, take);
      porting.advance();
    });
  });
}

}  // namespace crosswarp::migrate
