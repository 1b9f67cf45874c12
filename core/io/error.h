#pragma once

#include "core/io/tr.h"

#include <stdexcept>

namespace silt {

/// A failure that the user can act on. The message is one translated line that names the cause.
class Error : public std::runtime_error
{
public:
    explicit Error(const QString &message)
        : std::runtime_error(message.toStdString())
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
};

/// A mistake in how something was asked for, rather than in a file.
class UsageError : public Error
{
public:
    using Error::Error;
};

/// A file is intact, but needs a newer version of Silt.
class NewerFileError : public Error
{
public:
    using Error::Error;
};

/// A failure of the `FileWriter`. It names its own file, as an output may have several.
class WriteError : public Error
{
public:
    WriteError(const QString &path, const QString &cause)
        : Error(path + ": " + cause)
    {
    }
};

/// Returns `work()`. If that fails, the message begins with `place`, such as the file at fault.
template<typename Work>
decltype(auto) withErrorContext(const QString &place, const Work &work)
{
    const auto placed = [&](const QString &cause) { return Error(place + ": " + cause); };
    try {
        return work();
    } catch (const UsageError &) {
        throw;
    } catch (const WriteError &) {
        throw;
    } catch (const Error &error) {
        throw placed(error.message());
    } catch (const std::bad_alloc &) {
        throw placed(Tr::tr("there is not enough memory"));
    }
}

} // namespace silt
