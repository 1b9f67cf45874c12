#pragma once

#include "editor/document/document.h"
#include "editor/widgets/form.h"

class QSlider;

namespace silt {

/// Edits the opacity of the current layer or group, with a slider and as a number.
class OpacityControl : public QWidget
{
    Q_OBJECT

public:
    explicit OpacityControl(QWidget *parent = nullptr);

    void setDocument(Document &document);

private:
    void load();
    void commit();

    Document *m_document = nullptr;
    int m_percent = 100;
    Form *m_form;
    QSlider *m_slider;
};

} // namespace silt
