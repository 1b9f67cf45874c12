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

/// An index into `Setup::substances()`.
enum class SubstanceId : int {};

/// Something to paint with and to count: a material, or a type of particle.
struct Substance
{
    QString id;
    // These three texts are in the user's language.
    QString name;
    QString category;
    QString description;

    std::vector<Rgb> colours;
    /// Marks explicit air, which can be painted but is not counted.
    bool isVoid = false;
    /// Marks the substance to paint with until the user chooses one.
    bool isSuggested = false;

    bool operator==(const Substance &) const = default;
};

/// What is painted on a layer. Immutable; versions share what they have in common.
class LayerContent
{
public:
    virtual ~LayerContent() = default;

    /// Returns the memory that this content does not share with another version.
    virtual std::size_t bytesBeyond(const LayerContent &other) const = 0;
    /// Whether it has more tints than someone would paint by hand.
    virtual bool isPictureOfTints() const { return false; }
    /// Whether rules make it from other layers, so that it takes no paint.
    virtual bool hasRules() const { return false; }
};

using ContentPointer = std::shared_ptr<const LayerContent>;

/// A layer as it goes into the world.
struct ShownLayer
{
    ContentPointer content;
    bool isLoose = false;

    bool operator==(const ShownLayer &) const = default;
};

class Setup;
struct Design;

/// Stacks layers into the world at tick 0. It remembers its last result, and redoes only what has
/// changed since.
class Composer
{
public:
    virtual ~Composer() = default;

    /// Switches to another setup and returns true, if the remembered result is valid for it too.
    virtual bool reconfigure(const Setup & /*setup*/) { return false; }
    /// The lowest layer comes first.
    virtual SnapshotPointer compose(std::span<const ShownLayer> layers) = 0;
};

/// Whether the object layer is visible and locked. That layer lies above all the others.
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
    std::vector<std::string> substanceIds() const;
    /// Returns the built-in substances that the scene has not taken yet.
    virtual std::vector<Substance> furtherSubstances() const { return {}; }
    /// Returns both lists, with the scene's own first.
    std::vector<Substance> offeredSubstances() const
    {
        std::vector<Substance> all = substances();
        std::ranges::move(furtherSubstances(), std::back_inserter(all));
        return all;
    }
    /// Returns the setup with a further substance, or null if the id is not of one. Throws `Error`
    /// if there is no room.
    virtual std::shared_ptr<const Setup> withSubstance(const QString & /*id*/) const
    {
        return nullptr;
    }
    /// Returns a line for each thing that a substance of either list reacts with or becomes.
    virtual QStringList notesOnSubstance(const QString & /*id*/) const { return {}; }

    /// Returns nothing while the scene has no object layer to show.
    virtual std::optional<ObjectSwitches> objectSwitches() const = 0;
    virtual std::shared_ptr<const Setup> withObjectSwitches(ObjectSwitches switches) const = 0;

    /// Returns the setup with those objects switched off whose matter a baked layer now holds.
    /// Returns null if baking leaves the setup as it is.
    virtual std::shared_ptr<const Setup> afterBaking() const { return nullptr; }

    /// Whether the scene is a level, which has a player or a puzzle.
    virtual bool isPlayable() const { return false; }
    /// Whether a run can be won by anything other than meeting its goals.
    virtual bool canBeWon() const { return false; }
    /// Whether a run depends on the probes and goals, so that it cannot go on if they change.
    virtual bool readsStudy() const { return false; }
    /// Returns a sentence for each part of the scene's logic that cannot work.
    virtual QStringList faultsOfLogic(const Study & /*study*/) const { return {}; }

    /// Returns the setup with the new names of the probes and goals that it refers to, or null if
    /// it needs no change. The two studies list the same things in the same order.
    virtual std::shared_ptr<const Setup> afterRenaming(const Study & /*before*/,
                                                       const Study & /*after*/) const
    {
        return nullptr;
    }

    virtual ContentPointer emptyLayer() const = 0;
    /// Returns `layer` itself if the edit makes no difference to it.
    virtual ContentPointer edited(const ContentPointer &layer, const Edit &edit) const = 0;
    virtual ContentPointer merged(const LayerContent &lower, const LayerContent &upper) const = 0;
    /// Brings the rule layers of a design up to date with what has changed since `before`.
    virtual void applyRules(Design & /*design*/, const Design & /*before*/) const {}
    /// Has the copies of prefabs follow what has changed since `before`, which may replace the
    /// design's setup and add or remove layers. Throws `Error` if the scene has no room for that.
    virtual void updateCopies(Design & /*design*/, const Design & /*before*/) const {}
    /// Returns the names of the prefabs that the scene has copies of.
    virtual QStringList prefabsInUse() const { return {}; }
    virtual ContentPointer baked(const Snapshot &world) const = 0;
    /// Returns a layer to go on top of the design, with a run's edits at the places where they were
    /// made. The run went from `start` to `end`.
    virtual ContentPointer layerOfEdits(const Take &take, const Snapshot &start,
                                        const Snapshot &end) const = 0;
    /// Returns the edit that erases everything.
    virtual EditPointer clearing() const = 0;

    /// Returns the edit that takes a live world from an earlier setup to this one, or null if a run
    /// cannot continue through that change.
    virtual EditPointer changeFrom(const Setup &earlier) const = 0;

    virtual std::unique_ptr<Composer> createComposer(Seed seed) const = 0;
    /// Creates an empty world, to be filled by `Simulation::restore()`.
    virtual std::unique_ptr<Simulation> createSimulation(Seed seed,
                                                         const StepOptions &options) const = 0;
};

using SetupPointer = std::shared_ptr<const Setup>;

} // namespace silt
