#pragma once

// The physics of each table, one file each. `finest` is the grid's smallest positive coordinate,
// from which a field chooses how many nodes it needs.

#include "tables/field.hpp"

namespace rampkit {

enum class Visibility { smith, schlick };

/// The first two channels of a DFG table. Albedo is scale plus bias.
enum class DfgChannels { scale_bias, bias_albedo, albedo };

/// GGX's directional albedo, split by Schlick's Fresnel. u is N.V, and v perceptual roughness.
TableField dfg_field(Visibility visibility, DfgChannels channels, double finest);
/// The cosine-weighted mean of GGX's albedo over all views, which depends on v alone.
TableField average_albedo_field();
/// The directional albedo of the Charlie cloth lobe, over the same axes.
TableField sheen_field(double finest);

/// Penner and Borshukov's pre-integrated skin. u is N.L from -1 to 1, and v curvature.
TableField skin_field(double max_curvature_per_mm);
/// Half the tenth root of the Beckmann distribution. u is N.H, and v the slope roughness.
TableField beckmann_field();

struct Film {
    double max_thickness_nm = 1000;
    double outside_ior = 1; ///< at most the other two, so that no light is totally reflected
    double film_ior = 1.3;
    double base_ior = 1.5;
};

/// A film's reflectance in linear sRGB. u is the cosine of incidence, and v thickness.
TableField thin_film_field(const Film& film);

} // namespace rampkit
