#pragma once

#include <cstddef>
#include <cstdint>

namespace silt::clouds::tuning {

// The numbers that set how the engine behaves and what it costs. A change to any but those in
// the last two sections gives other results, and needs a new `engineRevision`.

// Contacts and liquids

/// Contacts are weakened so that no particle has a greater load than this. It is the number of
/// spheres that can touch one of their own size.
constexpr float maxLoad = 12;
/// A smaller load counts as this, so that its inverse is finite.
constexpr float minLoad = 1e-6F;
/// This is the highest stiffness that stays stable. Sound then crosses about one spacing in a
/// substep.
constexpr double liquidStiffness = 0.11;
/// The share of overfilling beyond which pressure stops rising, so that overlapping clouds do not
/// explode.
constexpr float maxExcess = 0.6F;
/// The share of their spacing by which new particles are moved at random, so that a lattice can
/// collapse.
constexpr double latticeJitter = 0.02;

/// Friction takes at most this share of the slip between two grains in a substep, divided among
/// their contacts. With more, a packed lump would never stop trembling.
constexpr double maxBraking = 1;
/// The share of the pushes on a grain by which friction can stop it. Each load is counted on two
/// sides.
constexpr float gripShare = 0.5F;
/// Grains that are slower than this many substeps of free fall count as lying still.
constexpr float restingKicks = 8;
/// A rough sphere needs this many contacts to be wedged. With fewer it would roll, so without this
/// limit a tower of grains would stand.
constexpr float minHoldingContacts = 4;
/// Friction stops only a grain of which its neighbours carry more than this share of its weight.
constexpr float minCarriedWeight = 0.25F;

// Forces

/// An updraught's inward pull for each metre sideways, as a share of its lift.
constexpr float draught = 0.2F;

// Searching for neighbours

/// For fewer particles, sorting them into a grid costs more than it saves.
constexpr std::size_t minCountForGrid = 96;
/// Particles that can come together by more than this share of their range in a substep go by a
/// grid, as a list would not last.
constexpr float maxListedApproach = 0.1F;
/// The most particles in a leaf of the tree. Larger leaves are more exact, but slower.
constexpr std::uint32_t leafSize = 8;

// Lists of neighbours

/// A list looks further than its range, so as to last this many substeps, but by a share
/// of the range within these limits.
constexpr float substepsOfAList = 50;
constexpr float minSkin = 0.03F;
constexpr float maxSkin = 0.3F;

// Threads

/// Larger jobs cost less to hand out, but share the work less evenly.
constexpr int blocksPerJob = 48;

} // namespace silt::clouds::tuning
