#pragma once

#include "core/clouds/design/limits.h"
#include "editor/clouds/cloud_tool_context.h"
#include "editor/widgets/form.h"

#include <QStringListModel>

namespace silt::clouds {

/// A form over a working copy of the whole setup. Each edit is an undo step, and does not stop a
/// run.
class WorldForm : public Form
{
    Q_OBJECT

public:
    explicit WorldForm(CloudToolContext &context, QWidget *parent = nullptr);

    /// Returns the working copy.
    WorldSetup &world() { return m_world; }
    /// Tells edits of the same row apart, such as those to two types, so that they do not merge
    /// into one undo step. It is unset by default.
    std::function<QString()> subject;
    /// Called with the working copy after each edit, before it is stored.
    std::function<void()> beforeStoring;

    void load();

    void addQuantity(const Row &row, const Ref<double> &value, clouds::Range range, double step,
                     const QString &unit = {});
    void addCount(const Row &row, const Ref<int> &value, clouds::Range range, double step = 1,
                  const QString &unit = {});
    /// Adds a row for each axis.
    void addVector(const Row &row, const Ref<glm::dvec3> &value, clouds::Range range, double step,
                   const QString &unit);
    /// The curve is 1 throughout while it has no stops.
    void addCurve(const Row &row, const Ref<Curve> &value, double highest);
    /// The gradient has the `usual` colour throughout while it has no stops.
    void addGradient(const Row &row, const Ref<Gradient> &value, const Ref<Rgb> &usual);
    void addType(const Row &row, const Ref<TypeId> &value) { addChoice(row, value, m_typeNames); }
    /// Adds a list of the types, preceded by an entry for none.
    void addTypeOrNone(const Row &row, const Ref<std::optional<TypeId>> &value,
                       const QString &none);

Q_SIGNALS:
    void loading();

private:
    void store(const QString &rowId);

    CloudToolContext &m_context;
    WorldSetup m_world;
    QStringListModel *m_typeNames;
};

} // namespace silt::clouds
