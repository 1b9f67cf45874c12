#pragma once

#include "core/io/json.h"
#include "core/io/json_reader.h"
#include "core/io/progress.h"
#include "core/scene/setup.h"

#include <functional>

namespace silt {

struct Scene;

/// Reads the files that lie beside a `scene.json`, in a folder or an archive.
class BundleReader
{
public:
    virtual ~BundleReader() = default;

    virtual QByteArray read(const QString &name) = 0;
};

class BundleWriter
{
public:
    virtual ~BundleWriter() = default;

    /// Adds a file with a name like the suggested one, and returns the name to refer to it by.
    virtual QString add(const QString &suggestedName, const QByteArray &bytes) = 0;
};

/// A layer whose bulk data has yet to be read. That is slow, so it waits until the JSON has been
/// checked whole, and until it is clear that the layers will fit into memory.
struct PendingLayer
{
    std::function<ContentPointer(const Progress &)> load;
    /// Returns a lower bound on the layer's memory, with much less work than loading it.
    std::function<std::size_t()> measure = [] { return std::size_t{0}; };
    /// An upper bound on the layer's memory. If it is within the layer's share of the limit, the
    /// layer is not measured.
    std::size_t maxBytes = SIZE_MAX;
    /// The layer's data files, if it has any. Layers with the same files are of the same size.
    QStringList files;
};

/// The sorts of definitions that the levels of a project share, each through a file.
enum class Shared { Materials, ObjectTypes };

inline constexpr std::array allShared{Shared::Materials, Shared::ObjectTypes};

/// Reads and writes a kind's part of the project file. Readers throw `Error`.
class SceneFormat
{
public:
    virtual ~SceneFormat() = default;

    virtual SetupPointer readSetup(const JsonNode &scene, BundleReader &bundle) const = 0;
    /// Writes the setup of the scene's design. It may leave out what the scene does not use.
    virtual void writeSetup(const Scene &saved, Json &scene, BundleWriter &bundle) const = 0;

    // The levels of a project share definitions through files, which are empty at first.

    /// Returns the same pointer if the shared definitions change nothing.
    virtual SetupPointer withShared(const SetupPointer &setup, Shared /*sort*/,
                                    const QByteArray & /*shared*/) const
    {
        return setup;
    }
    /// Returns the file with the changes that were made to a level's setup.
    virtual QByteArray sharedAfter(Shared /*sort*/, const QByteArray &shared,
                                   const Setup & /*before*/, const Setup & /*after*/) const
    {
        return shared;
    }

    // The first setup is the one that a run began with. It needs no files of its own, as a run only
    // ever adds to a setup's files.

    /// Refuses a setup from which no run could have gone on to `latest`.
    virtual SetupPointer readFirstSetup(const Setup &latest, const JsonNode &node) const = 0;
    virtual void writeFirstSetup(const Setup &setup, Json &node) const = 0;

    virtual PendingLayer readLayer(const Setup &setup, const JsonNode &layer,
                                   BundleReader &bundle) const = 0;
    virtual void writeLayer(const Setup &setup, const LayerContent &content, Json &layer,
                            BundleWriter &bundle) const = 0;

    virtual EditPointer readEdit(const Setup &setup, const JsonNode &entry) const = 0;
    virtual void writeEdit(const Setup &setup, const Edit &edit, Json &entry) const = 0;

    virtual SnapshotPointer readState(const Setup &setup, Tick tick, const JsonNode &state,
                                      BundleReader &bundle) const = 0;
    virtual void writeState(const Setup &setup, const Snapshot &snapshot, Json &state,
                            BundleWriter &bundle) const = 0;
};

} // namespace silt
