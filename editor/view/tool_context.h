#pragma once

#include "editor/document/document.h"

namespace silt {

/// Holds what the tools, panels and commands of a 3D kind share: the document in front, and the
/// signals that moc cannot give to the template below.
class ToolContextBase : public QObject
{
    Q_OBJECT

public:
    Document &document() const { return *m_document; }

Q_SIGNALS:
    /// The values of the tools' options have changed.
    void changed();
    void chosen();
    /// The design has changed, or another document has come to the front.
    void designChanged();

protected:
    void follow(Document &document)
    {
        m_document = &document;
        connect(&document, &Document::designChanged, this, &ToolContextBase::designChanged);
        Q_EMIT designChanged();
    }

private:
    Document *m_document = nullptr;
};

/// Adds the options of a kind's tools, and which object the user has chosen.
template<typename ToolValues, typename Choice>
class ToolContext : public ToolContextBase
{
public:
    using Values = ToolValues;

    void attach(Document &document)
    {
        m_choice.reset();
        follow(document);
    }

    const Values &values() const { return m_values; }
    void change(const std::function<void(Values &)> &edit)
    {
        const Values before = m_values;
        edit(m_values);
        if (m_values != before)
            Q_EMIT changed();
    }

    void choose(const std::optional<Choice> &choice)
    {
        m_choice = choice;
        Q_EMIT chosen();
    }

protected:
    /// An undo may have taken this object out of the design, and a redo may bring it back.
    const std::optional<Choice> &lastChoice() const { return m_choice; }

private:
    Values m_values;
    std::optional<Choice> m_choice;
};

} // namespace silt
