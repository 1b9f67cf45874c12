#pragma once

#include "core/base/colour.h"
#include "core/base/geometry.h"
#include "core/base/random.h"
#include "core/base/step_options.h"
#include "core/scene/simulation.h"
#include "core/scene/space.h"

#include <QString>
#include <optional>
#include <span>

namespace silt {

/// A position in `Setup::substances()`.
enum class SubstanceId : int {};

/// Something to paint with and to count: a material, or a type of particle.
struct Substance
{
    QString id;
    // In the user's language.
    QString name;
    QString category;
    QString description;

    std::vector<Rgb> colours;
    /// Explicit air: an ink, but nothing to count.
    bool isVoid = false;
    /// What to paint with until the user chooses.
    bool isSuggested = false;

    bool operator==(const Substance &) const = default;
};

/// What is painted on a layer. Immutable; versions share what they have in common.
class LayerContent
{
public:
    virtual ~LayerContent() = default;

    /// The memory that it does not share with another version.
    virtual std::size_t bytesBeyond(const LayerContent &other) const = 0;
};

using ContentPointer = std::shared_ptr<const LayerContent>;

class Setup;

/// Stacks layers into the world at tick 0. It remembers its last result, and redoes only what has
/// changed since.
class Composer
{
public:
    virtual ~Composer() = default;

    /// Goes on with another setup, if what it remembers holds for that one too.
    virtual bool adopt(const Setup & /*setup*/) { return false; }
    /// The lowest layer comes first.
    virtual SnapshotPointer compose(std::span<const ContentPointer> layers) = 0;
};

/// The switches of the layer that holds a scene's objects, above all the others.
struct ObjectSwitches
{
    bool isVisible = true; ///< hidden objects do nothing
    bool isLocked = false;

    bool operator==(const ObjectSwitches &) const = default;
};

/// The part of a design that its kind defines, such as size and materials, and the operations that
/// depend on it. Immutable, so any thread may use it.
class Setup
{
public:
    virtual ~Setup() = default;

    virtual Size size() const = 0;
    virtual Space space() const = 0;
    virtual std::vector<Substance> substances() const = 0;

    /// Nothing while there is no object layer to speak of.
    virtual std::optional<ObjectSwitches> objectSwitches() const = 0;
    virtual std::shared_ptr<const Setup> withObjectSwitches(ObjectSwitches switches) const = 0;

    /// With whatever is in a baked layer by now switched off. Null if there is no such thing.
    virtual std::shared_ptr<const Setup> afterBaking() const { return nullptr; }

    virtual ContentPointer emptyLayer() const = 0;
    /// Returns `layer` itself if the edit makes no difference to it.
    virtual ContentPointer edited(const ContentPointer &layer, const Edit &edit) const = 0;
    virtual ContentPointer merged(const LayerContent &lower, const LayerContent &upper) const = 0;
    virtual ContentPointer baked(const Snapshot &world) const = 0;
    /// A layer to go on top of a design, with the edits of a run where they were made. The run
    /// went from `start` to `end`.
    virtual ContentPointer layerOfEdits(const Take &take, const Snapshot &start,
                                        const Snapshot &end) const = 0;
    /// The edit that erases everything.
    virtual EditPointer clearing() const = 0;

    /// The edit that takes a live world from an earlier setup to this one. Null if no run can go on
    /// through that change.
    virtual EditPointer adoptionFrom(const Setup &earlier) const = 0;

    virtual std::unique_ptr<Composer> createComposer(Seed seed) const = 0;
    /// An empty world, to be filled by `Simulation::restore()`.
    virtual std::unique_ptr<Simulation> createSimulation(Seed seed,
                                                         const StepOptions &options) const = 0;
};

using SetupPointer = std::shared_ptr<const Setup>;

} // namespace silt
