#include "core/io/input_files.h"

#include "core/io/files.h"

#include <QFile>
#include <sys/stat.h>

namespace silt {
namespace {

InputFiles *&filesOfThread()
{
    thread_local InputFiles *files = nullptr;
    return files;
}

} // namespace

void InputFiles::add(const QString &path)
{
    m_realPaths.insert(realPathOf(path));
}

void InputFiles::add(const InputFiles &other)
{
    m_realPaths.insert(other.m_realPaths.begin(), other.m_realPaths.end());
}

std::set<InputFiles::Identity> InputFiles::identities() const
{
    std::set<Identity> result;
    for (const QString &path : m_realPaths) {
        if (const std::optional<Identity> identity = identityOf(path))
            result.insert(*identity);
    }
    return result;
}

std::optional<InputFiles::Identity> identityOf(const QString &path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return InputFiles::Identity(status.st_dev, status.st_ino);
}

InputScope::InputScope(InputFiles *files)
    : m_outer(std::exchange(filesOfThread(), files))
{
}

InputScope::~InputScope()
{
    filesOfThread() = m_outer;
}

InputFiles *InputScope::current()
{
    return filesOfThread();
}

void InputScope::note(const QString &path)
{
    if (InputFiles *files = current())
        files->add(path);
}

} // namespace silt
