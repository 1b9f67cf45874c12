#pragma once

#include "core/base/colour.h"

#include <QWidget>
#include <vector>

class QToolButton;

namespace silt {

/// A row of colours, each a button that opens a picker, with buttons to add one and to drop the
/// last.
class ColourStrip : public QWidget
{
    Q_OBJECT

public:
    explicit ColourStrip(int maximum, QWidget *parent = nullptr);

    const std::vector<Rgb> &colours() const { return m_colours; }
    void setColours(const std::vector<Rgb> &colours);

Q_SIGNALS:
    void edited();

private:
    /// An index one past the last adds a colour.
    void pick(std::size_t index);

    std::vector<Rgb> m_colours;
    std::vector<QToolButton *> m_buttons;
    QToolButton *m_add;
    QToolButton *m_remove;
};

} // namespace silt
