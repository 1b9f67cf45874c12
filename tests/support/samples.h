#pragma once

#include "core/scene/scene.h"

// These helpers make small scenes that keep moving, to test what must work alike in every kind.
namespace silt::test {

/// Adds a row for each kind to a data-driven test, in the column "kind".
void addKinds();

/// Returns a scene in which matter moves from the left half to the right. It has three probes: what
/// has `passed` the middle, the `flow` there, and what is `beyond` it.
Scene sampleOf(const QByteArray &kind, const QByteArray &moreKeys = {});
Scene sampleOfRow(const QByteArray &moreKeys = {});

} // namespace silt::test
