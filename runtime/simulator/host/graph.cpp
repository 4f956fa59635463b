// The shape of graphs.
#include "graph.hpp"

#include <map>

namespace crosswarp::simulator {
namespace {

/// With no array, gives only the count; otherwise as many as fit, and null in the rest.
void list_nodes(const Nodes& nodes, hipGraphNode_t* array, std::size_t* count) {
  const std::size_t room = array != nullptr ? required(count) : 0;
  for (std::size_t i = 0; i < room; ++i) array[i] = i < nodes.size() ? nodes[i] : nullptr;
  required(count) = array != nullptr ? std::min(room, nodes.size()) : nodes.size();
}

hipGraphNode& node_in(hipGraph_t graph, hipGraphNode_t node) {
  require(GraphNodes::get(node).graph == graph);
  return *node;
}

void place_in_order(hipGraphNode_t node, std::map<hipGraphNode_t, bool>& is_placed, Nodes& order) {
  const auto [entry, is_new] = is_placed.emplace(node, false);
  if (!is_new) return require(entry->second);
  for (hipGraphNode_t dependency : node->dependencies) place_in_order(dependency, is_placed, order);
  entry->second = true;
  order.push_back(node);
}

}  // namespace

hipGraphNode_t add_node(hipGraph_t graph, const Nodes& dependencies, const Work& work) {
  Nodes& nodes = Graphs::get(graph).nodes;
  for (hipGraphNode_t dependency : dependencies) node_in(graph, dependency);
  nodes.push_back(GraphNodes::create());
  *nodes.back() = {graph, work, dependencies};
  return nodes.back();
}

void destroy_graph(hipGraph_t graph) {
  for (hipGraphNode_t node : Graphs::get(graph).nodes) GraphNodes::destroy(node);
  Graphs::destroy(graph);
}

Nodes dependents_of(hipGraphNode_t node) {
  Nodes dependents;
  for (hipGraphNode_t other : GraphNodes::get(node).graph->nodes) {
    if (holds(other->dependencies, node)) dependents.push_back(other);
  }
  return dependents;
}

Nodes in_order(hipGraph_t graph) {
  std::map<hipGraphNode_t, bool> is_placed;
  Nodes order;
  for (hipGraphNode_t node : Graphs::get(graph).nodes) place_in_order(node, is_placed, order);
  return order;
}

Work graph_work(hipGraph_t graph) {
  std::vector<Work> steps;
  for (hipGraphNode_t node : in_order(graph)) steps.push_back(node->work);
  return {hipGraphNodeTypeGraph, [steps] {
            for (const Work& step : steps) submit(nullptr, step);
          }};
}

}  // namespace crosswarp::simulator

hipError_t hipGraphCreate(hipGraph_t* graph, unsigned flags) {
  return api([&] {
    require(graph != nullptr && flags == 0);
    *graph = Graphs::create();
  });
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
  return api([&] { destroy_graph(graph); });
}

hipError_t hipGraphClone(hipGraph_t* clone, hipGraph_t graph) {
  return api([&] {
    const Nodes& nodes = Graphs::get(graph).nodes;
    required(clone) = Graphs::create();
    std::map<hipGraphNode_t, hipGraphNode_t> copies;
    for (hipGraphNode_t node : nodes) (copies[node] = add_node(*clone, {}, node->work))->original = node;
    for (hipGraphNode_t node : nodes) {
      for (hipGraphNode_t dependency : node->dependencies)
        copies[node]->dependencies.push_back(copies[dependency]);
    }
  });
}

hipError_t hipGraphNodeFindInClone(hipGraphNode_t* copy, hipGraphNode_t original, hipGraph_t clone) {
  return api([&] {
    required(copy) = nullptr;
    for (hipGraphNode_t node : Graphs::get(clone).nodes) {
      if (node->original == original) *copy = node;
    }
    require(original != nullptr && *copy != nullptr);
  });
}

hipError_t hipGraphDestroyNode(hipGraphNode_t node) {
  return api([&] {
    for (hipGraphNode_t dependent : dependents_of(node)) std::erase(dependent->dependencies, node);
    std::erase(node->graph->nodes, node);
    GraphNodes::destroy(node);
  });
}

hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to,
                                   size_t count) {
  return api([&] {
    require(count == 0 || (from != nullptr && to != nullptr));
    for (std::size_t i = 0; i < count; ++i) {
      Nodes& dependencies = node_in(graph, to[i]).dependencies;
      require(from[i] != to[i] && !holds(dependencies, from[i]));
      dependencies.push_back(&node_in(graph, from[i]));
    }
  });
}

hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to,
                                      size_t count) {
  return api([&] {
    require(count == 0 || (from != nullptr && to != nullptr));
    for (std::size_t i = 0; i < count; ++i)
      require(std::erase(node_in(graph, to[i]).dependencies, from[i]) != 0);
  });
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count) {
  return api([&] { list_nodes(Graphs::get(graph).nodes, nodes, count); });
}

hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count) {
  return api([&] {
    Nodes roots = Graphs::get(graph).nodes;
    std::erase_if(roots, [](hipGraphNode_t node) { return !node->dependencies.empty(); });
    list_nodes(roots, nodes, count);
  });
}

hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* count) {
  return api([&] {
    require((from == nullptr) == (to == nullptr));
    Nodes sources;
    Nodes targets;
    for (hipGraphNode_t node : Graphs::get(graph).nodes) {
      sources.insert(sources.end(), node->dependencies.begin(), node->dependencies.end());
      targets.resize(sources.size(), node);
    }
    std::size_t room = required(count);
    list_nodes(sources, from, &room);
    list_nodes(targets, to, count);
  });
}

hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* nodes, size_t* count) {
  return api([&] { list_nodes(GraphNodes::get(node).dependencies, nodes, count); });
}

hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* nodes, size_t* count) {
  return api([&] { list_nodes(dependents_of(node), nodes, count); });
}

hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* type) {
  return api([&] { required(type) = GraphNodes::get(node).work.type; });
}
