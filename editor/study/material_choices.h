#pragma once

#include "core/scene/setup.h"

#include <QStringListModel>

namespace silt {

/// The substances that can be measured, as the rows of a choice.
class MaterialChoices : public QStringListModel
{
public:
    using QStringListModel::QStringListModel;

    /// With `anyText`, the first row stands for no one substance.
    void follow(const Setup &setup, const std::optional<QString> &anyText = {});

    int rowOf(const std::optional<QString> &id) const;
    const std::optional<QString> &idAt(int row) const { return m_ids[row]; }

private:
    std::vector<std::optional<QString>> m_ids;
};

} // namespace silt
