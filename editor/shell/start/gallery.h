#pragma once

#include "editor/shell/start/examples.h"

#include <QListWidget>

namespace silt {

/// Shows a card for each example, in as many columns as fit.
class Gallery : public QListWidget
{
    Q_OBJECT

public:
    Gallery();

Q_SIGNALS:
    void chosen(const silt::Example &example);

private:
    void resizeEvent(QResizeEvent *event) override;

    std::vector<Example> m_examples = allExamples();
};

} // namespace silt
