#pragma once

namespace silt {

// The standard library's versions of these functions differ in their last bits between machines.
// These use only exactly rounded operations, so a hash may depend on them. Angles are in degrees.

double sine(double degrees);
double cosine(double degrees);
/// Returns the angle from the X axis to a point, from -180 to 180.
double arcTangent(double y, double x);
/// Returns the natural logarithm. The value has to be above zero.
double logarithm(double value);
/// The base has to be above zero.
double power(double base, double exponent);

} // namespace silt
