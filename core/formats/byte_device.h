#pragma once

#include <QIODevice>
#include <algorithm>

namespace silt {

/// Serves bytes to a decoder, and notes when the decoder reads past their end.
class ByteDevice final : public QIODevice
{
public:
    /// How far a read went past the end.
    enum class Overrun { None, Partly, Wholly };

    explicit ByteDevice(QByteArray bytes)
        : m_bytes(std::move(bytes))
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    qint64 size() const override { return m_bytes.size(); }
    /// Returns the worst overrun since the last call.
    Overrun takeOverrun() { return std::exchange(m_overrun, Overrun::None); }

protected:
    qint64 readData(char *data, qint64 wanted) override
    {
        const qint64 start = std::min(pos(), size());
        const qint64 count = std::min(wanted, size() - start);
        if (count < wanted)
            m_overrun = std::max(m_overrun, count == 0 ? Overrun::Wholly : Overrun::Partly);
        std::copy_n(m_bytes.constData() + start, count, data);
        return count;
    }

    qint64 writeData(const char * /*data*/, qint64 /*count*/) override { return -1; }

private:
    QByteArray m_bytes;
    Overrun m_overrun = Overrun::None;
};

} // namespace silt
