#pragma once

#include "editor/document/document.h"

#include <QTreeWidget>

namespace silt {

/// Lists the probes of a document with their readings, and then its goals with their verdicts.
class StudyList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit StudyList(QWidget *parent = nullptr);

    /// Updates the rows to match the document's study. The chosen row keeps its position.
    void showStudy(const Document &document);
    void showResults(Document &document);

    std::optional<std::size_t> chosenProbe() const;
    std::optional<std::size_t> chosenGoal() const;
    void chooseProbe(std::size_t probe);
    void chooseGoal(std::size_t goal) { chooseProbe(m_probeCount + goal); }

private:
    std::size_t m_probeCount = 0;
};

} // namespace silt
