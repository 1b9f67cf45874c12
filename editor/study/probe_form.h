#pragma once

#include "core/goals/study.h"
#include "editor/widgets/form.h"

namespace silt {

class MaterialChoices;

/// Edits a copy of a probe, and keeps the shape of its zone suitable for what it measures.
class ProbeForm : public Form
{
    Q_OBJECT

public:
    ProbeForm();

    void setProbe(const Probe &probe, const Setup &setup);

Q_SIGNALS:
    void probeEdited(const silt::Probe &probe, const QString &rowId);

private:
    void addCorners();
    void finishEdit(const QString &rowId);
    std::vector<Quantity> quantities() const;

    Space m_space;
    Probe m_probe;
    Zone m_before;
    std::string m_name;
    std::optional<Axis> m_across;
    QStringListModel *m_quantityNames;
    QStringListModel *m_axisNames;
    MaterialChoices *m_materials;
};

} // namespace silt
