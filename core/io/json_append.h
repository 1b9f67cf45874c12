#pragma once

#include "core/io/json.h"

namespace silt {

/// Adds to the object in a valid JSON file, and leaves the rest of its text as the user wrote it.
class JsonAppender
{
public:
    explicit JsonAppender(const QByteArray &bytes);

    void addMember(const QString &key, const Json &value);
    /// Appends to the list under a key, and creates the list if there is none.
    void addItem(const QString &key, const Json &item);

    /// Returns the text in UTF-8.
    const QByteArray &bytes() const { return m_text; }

private:
    void insertBefore(qsizetype bracket, const QByteArray &entry, const QByteArray &indent);

    QByteArray m_text;
    QByteArray m_lineBreak;
};

} // namespace silt
