#pragma once

#include <vector>

namespace rampkit {

struct QuadratureNode {
    double at;
    double weight;
};

using Quadrature = std::vector<QuadratureNode>;

/// The Gauss-Legendre rule on 0..1, in rising order.
Quadrature gauss_rule(int nodes);
/// For an even integrand on 0..1: the positive half of a rule on -1..1 with twice the nodes.
Quadrature even_gauss_rule(int nodes);

} // namespace rampkit
