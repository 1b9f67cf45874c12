#include "core/formats/picture_file.h"
#include "core/record/reel.h"
#include "core/record/workshop.h"
#include "core/scene/files.h"

namespace silt {
namespace {

class PictureReel final : public Reel
{
public:
    explicit PictureReel(const QString &path)
        : m_path(path)
        , m_workshop(path)
    {
    }

    void add(const QImage &picture) override
    {
        const QString target = pathOfFrame(m_path, m_count);
        blaming(target, [&] { checkReplaceable(target); });
        writeFile(m_workshop.pathOf(QString::number(m_count++)), encodePng(picture));
    }

    Warnings commit() override
    {
        for (int frame = 0; frame < m_count; ++frame)
            m_workshop.deliver(QString::number(frame), pathOfFrame(m_path, frame));
        const QFileInfo next(pathOfFrame(m_path, m_count));
        if (!next.exists())
            return {};
        return {
            Tr::tr("%1 and any after it are left from an earlier export.").arg(next.fileName())};
    }

private:
    QString m_path;
    Workshop m_workshop;
    int m_count = 0;
};

} // namespace

std::unique_ptr<Reel> openPictureReel(const QString &path)
{
    return std::make_unique<PictureReel>(path);
}

} // namespace silt
