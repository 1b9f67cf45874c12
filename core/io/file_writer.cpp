#include "core/io/file_writer.h"

#include "core/io/error.h"
#include "core/io/files.h"
#include "core/io/scene_files.h"

#include <QDir>
#include <QScopeGuard>
#include <csignal>
#include <mutex>
#include <sys/resource.h>
#include <sys/stat.h>

namespace silt {
namespace {

/// A staged file stays nameless only while it is open. So this raises the process's limit on
/// descriptors as far as it may, and allows half of them for staged files.
std::size_t maxOpenFiles()
{
    static const std::size_t count = [] {
        rlimit limit{};
        ::getrlimit(RLIMIT_NOFILE, &limit);
        if (const rlimit raised{limit.rlim_max, limit.rlim_max};
            ::setrlimit(RLIMIT_NOFILE, &raised) == 0)
            limit = raised;
        return limit.rlim_cur / 2;
    }();
    return count;
}

/// Checks the permission bits too, as root can write even to a file that is marked read-only.
bool isReadOnly(const QFileInfo &file)
{
    return !file.isWritable()
           || !file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup
                                               | QFile::WriteOther);
}

/// Defers signals that would end the process, so that no staged file is left behind under its
/// hidden name. Handlers belong to the whole process, so only one thread at a time holds a
/// deferral.
class SignalDeferral
{
public:
    SignalDeferral()
    {
        for (std::size_t index = 0; index < deferred.size(); ++index)
            m_handlers[index] = std::signal(deferred[index], [](int signal) { pending = signal; });
    }

    ~SignalDeferral()
    {
        for (std::size_t index = 0; index < deferred.size(); ++index)
            std::ignore = std::signal(deferred[index], m_handlers[index]);
        if (const int signal = pending.exchange(0))
            std::ignore = std::raise(signal);
    }

    Q_DISABLE_COPY_MOVE(SignalDeferral)

private:
    static constexpr std::array deferred{SIGINT, SIGTERM, SIGHUP};
    static inline std::atomic<int> pending = 0;
    static inline std::mutex mutex;

    std::scoped_lock<std::mutex> m_lock{mutex};
    std::array<void (*)(int), deferred.size()> m_handlers{};
};

} // namespace

void FileWriter::check(const QString &path, Role role)
{
    if (m_realPaths.contains(realPathOf(path)))
        throw WriteError(path, Tr::tr("it is named for two outputs"));
    if (const std::optional<QString> obstacle = obstacleTo(path, role))
        throw WriteError(path, *obstacle);
}

StagedFile &FileWriter::open(const QString &path, Role role)
{
    check(path, role);
    StagedFile &file = m_entries.emplace_back(path, role).file;
    m_realPaths.insert(file.realPath());
    return file;
}

void FileWriter::add(const QString &path, const QByteArray &bytes, Role role)
{
    try {
        checkFileSize(bytes.size());
    } catch (const Error &error) {
        throw WriteError(path, error.message());
    }
    const bool mustClose = m_entries.size() >= maxOpenFiles();
    StagedFile &file = open(path, role);
    file.write(bytes);
    if (mustClose) {
        file.sync();
        file.seal();
    }
}

bool FileWriter::mayAddSideFile(const QString &path, const IsOurs &isOurs)
{
    const QFileInfo file(path);
    if (file.isSymLink() || obstacleTo(path, Role::Output))
        return false;
    const InputScope unnoted(nullptr);
    return !file.exists()
           || (file.isReadable() && file.size() <= maxFileBytes && isOurs(readFile(path)));
}

void FileWriter::addSideFile(const QString &path, const QByteArray &bytes, const IsOurs &isOurs)
{
    check(path);
    if (!mayAddSideFile(path, isOurs))
        throw WriteError(path, Tr::tr("this output would replace it, but Silt did not write it; "
                                      "move it, or choose another name"));
    add(path, bytes);
}

void FileWriter::addFolder(const QString &path)
{
    if (!QFileInfo(path).isDir())
        m_folders.append(realPathOf(path));
}

void FileWriter::removeOldData(const QString &path, const QString &scenePath)
{
    const auto wasRead = [this](const QString &file) {
        const std::optional<InputFiles::Identity> identity = identityOf(file);
        return identity && isInput(*identity);
    };
    if (!wasRead(path) || wasRead(scenePath))
        remove(path);
}

void FileWriter::commit()
{
    // A file may have been read, or have appeared, since its replacement was opened.
    for (Entry &entry : m_entries) {
        if (const std::optional<QString> obstacle = obstacleTo(entry.file.path(), entry.role))
            throw WriteError(entry.file.path(), *obstacle);
        entry.file.sync();
    }

    const SignalDeferral deferral;
    QStringList created;
    auto undo = qScopeGuard([&] {
        for (auto path = created.crbegin(); path != created.crend(); ++path)
            ::remove(QFile::encodeName(*path).constData());
    });
    for (const QString &folder : std::as_const(m_folders)) {
        if (::mkdir(QFile::encodeName(folder).constData(), ACCESSPERMS) != 0)
            throw WriteError(folder, Tr::tr("cannot write it: %1").arg(qt_error_string(errno)));
        created.append(folder);
    }
    // Everything that needs disk space is done before the first old file is replaced.
    for (Entry &entry : m_entries)
        entry.file.seal();
    for (Entry &entry : m_entries) {
        if (!QFileInfo::exists(entry.file.realPath()))
            created.append(entry.file.realPath());
        entry.file.install();
    }
    undo.dismiss();

    m_dataByFolder.clear();
    for (const QString &path : std::as_const(m_removals)) {
        if (const auto identity = identityOf(path); identity && !isDataOfScene(path, *identity))
            QFile::remove(path);
    }
}

std::optional<QString> FileWriter::obstacleTo(const QString &path, Role role)
{
    const QFileInfo file(realPathOf(path));
    const std::optional<InputFiles::Identity> identity = identityOf(path);
    if (!identity) {
        if (errno != ENOENT)
            return Tr::tr("cannot write it: %1").arg(qt_error_string(errno));
        if (!file.dir().exists() && !m_folders.contains(file.path()))
            return Tr::tr("the folder to put it in does not exist");
        return std::nullopt;
    }
    // A new file takes the place of an old one by renaming, which would destroy a device or a pipe.
    if (!file.isFile())
        return Tr::tr("it is not an ordinary file");
    if (isReadOnly(file))
        return Tr::tr("it is read-only");
    if (isSceneFile(file.filePath())) {
        if (role == Role::Scene)
            return std::nullopt;
        return Tr::tr("it is a scene, and only a scene may replace it; choose another name");
    }
    if (role == Role::Update)
        return std::nullopt;
    if (isInput(*identity))
        return Tr::tr("it was read as an input, so it is not replaced; choose another name");
    if (isDataOfScene(file.filePath(), *identity))
        return Tr::tr("it is part of a scene, so it is not replaced; choose another name");
    return std::nullopt;
}

bool FileWriter::isInput(InputFiles::Identity identity)
{
    if (m_inputs && std::exchange(m_inputCount, m_inputs->count()) != m_inputs->count())
        m_inputIdentities = m_inputs->identities();
    return m_inputIdentities.contains(identity);
}

/// A scene's data lies in the folder of its JSON file, or anywhere below that.
bool FileWriter::isDataOfScene(const QString &realPath, InputFiles::Identity identity)
{
    QDir folder = QFileInfo(realPath).dir();
    do {
        const auto [known, isNew] = m_dataByFolder.try_emplace(folder.path());
        if (isNew)
            known->second = dataOfScenesIn(folder.path());
        if (known->second.contains(identity))
            return true;
    } while (folder.cdUp());
    return false;
}

void writeOutput(const QString &path, const QByteArray &bytes)
{
    FileWriter writer;
    writer.add(path, bytes);
    writer.commit();
}

} // namespace silt
