#pragma once

#include "core/clouds/design/limits.h"
#include "editor/clouds/workbench.h"
#include "editor/widgets/form.h"

#include <QStringListModel>

namespace silt::clouds {

/// A form over a working copy of the whole setup. Each edit is an undo step, through which a run
/// goes on.
class WorldForm : public Form
{
    Q_OBJECT

public:
    explicit WorldForm(Workbench &bench, QWidget *parent = nullptr);

    /// The working copy.
    WorldSetup &world() { return m_world; }
    /// Tells edits of the same row apart, such as those to two types. By default nothing does.
    std::function<QString()> subject;
    /// Called with the working copy after each edit, before it is stored.
    std::function<void()> beforeStoring;

    void load();

    void addQuantity(const Row &row, const Ref<double> &value, clouds::Range range, double step,
                     const QString &unit = {});
    void addCount(const Row &row, const Ref<int> &value, clouds::Range range, double step = 1,
                  const QString &unit = {});
    /// A row for each axis.
    void addVector(const Row &row, const Ref<glm::dvec3> &value, clouds::Range range, double step,
                   const QString &unit);
    void addType(const Row &row, const Ref<TypeId> &value) { addChoice(row, value, m_typeNames); }
    /// A list of the types after an entry for none.
    void addTypeOrNone(const Row &row, const Ref<std::optional<TypeId>> &value,
                       const QString &none);

Q_SIGNALS:
    void loading();

private:
    void store(const QString &rowId);

    Workbench &m_bench;
    WorldSetup m_world;
    QStringListModel *m_typeNames;
};

} // namespace silt::clouds
