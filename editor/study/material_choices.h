#pragma once

#include "core/scene/setup.h"

#include <QStringListModel>

namespace silt {

/// Lists the substances that can be measured, as the rows of a choice.
class MaterialChoices : public QStringListModel
{
public:
    using QStringListModel::QStringListModel;

    /// If `anyText` is given, it becomes a first row that means any substance.
    void follow(const Setup &setup, const std::optional<QString> &anyText = {});

    int rowOf(const std::optional<std::string> &id) const;
    const std::optional<std::string> &idAt(int row) const { return m_ids[row]; }

private:
    std::vector<std::optional<std::string>> m_ids;
};

} // namespace silt
