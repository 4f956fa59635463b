#pragma once

#include "stream.hpp"

struct hipGraphNode {
  hipGraph_t graph = nullptr;
  Work work;
  Nodes dependencies;
  hipGraphNode_t original = nullptr;  ///< In a clone.
};

struct ihipGraph {
  Nodes nodes;
};

namespace crosswarp::simulator {

using Graphs = Handles<ihipGraph>;
using GraphNodes = Handles<hipGraphNode>;

hipGraphNode_t add_node(hipGraph_t graph, const Nodes& dependencies, const Work& work);
void destroy_graph(hipGraph_t graph);

/// The nodes that depend on this one.
Nodes dependents_of(hipGraphNode_t node);

/// Each node after its dependencies. Fails if there is a cycle.
Nodes in_order(hipGraph_t graph);

/// Runs the graph as it is now.
Work graph_work(hipGraph_t graph);

inline bool holds(const Nodes& nodes, hipGraphNode_t node) {
  bool found = false;
  for (hipGraphNode_t each : nodes) found = found || each == node;
  return found;
}

}  // namespace crosswarp::simulator
