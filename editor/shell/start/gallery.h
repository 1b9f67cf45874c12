#pragma once

#include "editor/shell/start/examples.h"

#include <QListWidget>

namespace silt {

/// Shows a card for each example, in as many columns as fit. Levels come first, under a heading.
class Gallery : public QListWidget
{
    Q_OBJECT

public:
    explicit Gallery(std::vector<Example> examples = allExamples());

Q_SIGNALS:
    void chosen(const silt::Example &example);

private:
    void resizeEvent(QResizeEvent *event) override;

    void addGroup(const QString &heading, bool areLevels);

    std::vector<Example> m_examples;
};

} // namespace silt
