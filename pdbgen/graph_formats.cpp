#include "pdbgen/graph_formats.h"

#include <fmt/format.h>

#include "cli/console.h"
#include "cli/text.h"
#include "pdbgen/state_graph.h"

namespace leapslide::pdbgen {
namespace {

// A block's name and path, or a frog and its two cells.
std::string describe(const Step& step) {
  if (!step.path.empty()) return step.piece + ' ' + step.path;
  return fmt::format("{} {}-{}", step.piece, step.move.from, step.move.to);
}

// In a DOT label a backslash begins an escape, and an ampersand an entity.
std::string dot_string(std::string_view text) {
  std::string out = "\"";
  for (const char letter : cli::printable(text)) {
    if (letter == '"' || letter == '\\') out += '\\';
    out += letter;
    if (letter == '&') out += "amp;";
  }
  return out + '"';
}

struct GraphMl final : GraphSink {
  void node(Node node, const Puzzle& position, Distance depth) override {
    cli::print(fmt::format(R"(<node id="n{}"><data key="position">{}</data>)"
                           R"(<data key="depth">{}</data><data key="goal">{}</data></node>)"
                           "\n",
                           node, cli::xml_text(position.notation()), depth, position.at_goal()));
  }
  void edge(Node from, Node to, const Step& step) override {
    cli::print(fmt::format(R"(<edge source="n{}" target="n{}"><data key="move">{}</data></edge>)"
                           "\n",
                           from, to, cli::xml_text(describe(step))));
  }
};

struct Dot final : GraphSink {
  void node(Node node, const Puzzle& position, Distance depth) override {
    cli::print(fmt::format("  n{} [label={}, depth={}{}];\n", node, dot_string(position.notation()),
                           depth, position.at_goal() ? ", goal=true, peripheries=2" : ""));
  }
  void edge(Node from, Node to, const Step& step) override {
    cli::print(fmt::format("  n{} -> n{} [label={}];\n", from, to, dot_string(describe(step))));
  }
};

}  // namespace

void print_graphml(const Puzzle& start, Budget& budget) {
  cli::print(R"(<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="position" for="node" attr.name="position" attr.type="string"/>
<key id="depth" for="node" attr.name="depth" attr.type="int"/>
<key id="goal" for="node" attr.name="goal" attr.type="boolean"/>
<key id="move" for="edge" attr.name="move" attr.type="string"/>
<graph edgedefault="directed">
)");
  GraphMl sink;
  walk_state_graph(start, budget, sink);
  cli::print("</graph>\n</graphml>\n");
}

void print_dot(const Puzzle& start, Budget& budget) {
  cli::print("digraph states {\n");
  Dot sink;
  walk_state_graph(start, budget, sink);
  cli::print("}\n");
}

}  // namespace leapslide::pdbgen
