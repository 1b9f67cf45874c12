#pragma once

namespace silt::clouds {

struct Range
{
    double lowest = 0;
    double highest = 1;
};

/// The allowed ranges of a scene's numbers, both in files and in the studio.
namespace limits {
constexpr Range share{0, 1};
constexpr Range place{-10'000, 10'000};
constexpr Range length{0, 20'000};
constexpr Range room{0.01, 20'000};
constexpr Range radius{0.0005, 1000};
constexpr Range degrees{-1e6, 1e6};
constexpr Range mass{1e-9, 1e12};
constexpr Range strength{-1e15, 1e15};
constexpr Range velocity{-1e5, 1e5};
constexpr Range speed{0, 1e5};
constexpr Range maxSpeed{0.001, 1e5};
constexpr Range damping{0, 1e4};
constexpr Range friction{0, 10};
constexpr Range gravity{-1e4, 1e4};
constexpr Range seconds{0, 1e5};
constexpr Range pace{0.01, 100};
constexpr Range substeps{1, 100};
constexpr Range compartments{1, 100};
constexpr Range count{0, 1e6};
constexpr Range rate{0, 1e6};
constexpr Range tick{0, 1e9};
constexpr Range level{0.02, 2};
constexpr Range pixel{1, 32};
constexpr Range acceleration{0, 1e5};
constexpr Range frequency{0, 1000};
constexpr Range factor{0, 10};
constexpr Range weight{0, 1e4};
constexpr Range interval{1, 1e9};
constexpr Range frames{1, 10'000};
constexpr Range lead{0, 100'000};
constexpr Range side{1, 4096};
constexpr Range yaw{-360, 360};
constexpr Range pitch{0, 90};
constexpr Range directions{1, 32};
constexpr Range colours{2, 256};
} // namespace limits

} // namespace silt::clouds
