#include "app/exchange/heightmap_dialog.h"

#include "app/common/messages.h"
#include "app/common/number_field.h"
#include "core/formats/assets/asset_file.h"
#include "core/scene/nodes/node_types.h"

#include <QComboBox>
#include <QFileInfo>

namespace camber {
namespace {

/// The ground from above: paler where it is higher, and lit from the top left.
QImage shadedRelief(const HeightField& field)
{
    const int side = PreviewDialog::pictureSide;
    const QSize samples(field.columns(), field.rows());
    const QSize size =
        samples.boundedTo(samples.scaled(side, side, Qt::KeepAspectRatio)).expandedTo({2, 2});
    const double range = std::max(field.storedMax() - field.storedMin(), 1e-9);
    const auto levelAt = [&](int x, int y) {
        return (field.stored(std::max(x, 0) * (field.columns() - 1) / (size.width() - 1),
                             std::max(y, 0) * (field.rows() - 1) / (size.height() - 1))
                - field.storedMin())
               / range;
    };
    QImage image(size, QImage::Format_ARGB32);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const double level = levelAt(x, y);
            const double slope = (level - levelAt(x - 1, y - 1)) * size.width() / 8;
            const double light = 0.25 + 0.55 * level + 0.2 * std::tanh(slope);
            const int grey = std::isnan(light) ? 0 : static_cast<int>(255 * light);
            image.setPixel(x, y, qRgba(grey, grey, grey, std::isnan(light) ? 0 : 255));
        }
    }
    return image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QString heightmapQuestion(const QString& file, const HeightmapGuess& guess)
{
    const QString text =
        guess.likelyColumns > 0
            ? HeightmapDialog::tr("\"%1\" is not square, and a RAW file does not say how wide it "
                                  "is. How many samples are in one row?")
            : HeightmapDialog::tr("\"%1\" can be read in more than one way. Choose the one that "
                                  "looks like your ground.");
    return text.arg(QFileInfo(file).fileName());
}

} // namespace

HeightmapDialog::HeightmapDialog(const QString& file, const HeightmapGuess& guess,
                                 BackgroundTasks& tasks, QWidget* parent)
    : PreviewDialog(tr("Import Heightmap"), heightmapQuestion(file, guess), tasks, parent),
      m_file(file), m_guessed(guess.layout)
{
    if (guess.kind == HeightmapGuess::Kind::Raw) {
        m_columns = new NumberField(
            {.min = 0, .max = imageSideLimit, .step = 1, .decimals = 0, .zeroText = tr("Square")});
        m_columns->setValue(guess.likelyColumns > 0 ? guess.likelyColumns : m_guessed.rawColumns);
        addSetting("rawColumns", tr("Width"), tr("The samples in one row; 0 if it is square."),
                   m_columns);
        connect(m_columns, &NumberField::edited, this, &HeightmapDialog::refresh);
        m_byteOrder = addProperty("byteOrder", static_cast<int>(m_guessed.byteOrder));
        m_columns->setFocus();
    } else {
        m_encoding = addProperty("encoding", static_cast<int>(m_guessed.encoding));
    }
    m_axes = addProperty("axes", static_cast<int>(m_guessed.axes));
    addButtons();
    refresh();
}

QComboBox* HeightmapDialog::addProperty(const char* key, int current)
{
    const Property& property = *findProperty(typeInfo(NodeType::Terrain3D).defaults, key);
    QStringList choices;
    for (const Text& label : property.choiceLabels)
        choices << translated(label);
    return addChoice(key, translated(property.label), translated(property.tooltip), choices,
                     current);
}

HeightmapLayout HeightmapDialog::chosenLayout() const
{
    HeightmapLayout chosen = m_guessed;
    if (m_columns) {
        m_columns->commitText();
        chosen.rawColumns = static_cast<int>(m_columns->value());
        chosen.byteOrder = static_cast<ByteOrder>(m_byteOrder->currentIndex());
    } else {
        chosen.encoding = static_cast<HeightEncoding>(m_encoding->currentIndex());
    }
    chosen.axes = static_cast<HeightmapAxes>(m_axes->currentIndex());
    return chosen;
}

std::function<PreviewDialog::Preview()> HeightmapDialog::previewWork() const
{
    return [file = m_file, chosen = chosenLayout()]() -> Preview {
        const auto read = readHeightmap(file, chosen);
        if (!read)
            return {{}, translated(read.error().message)};
        const HeightField& field = **read;
        const QString caption = chosen.encoding == HeightEncoding::Gray
                                    ? tr("%1 × %2 samples, from %3 to %4.")
                                    : tr("%1 × %2 samples, from %3 m to %4 m.");
        return {shadedRelief(field), caption.arg(field.columns())
                                         .arg(field.rows())
                                         .arg(field.storedMin(), 0, 'g', 7)
                                         .arg(field.storedMax(), 0, 'g', 7)};
    };
}

} // namespace camber
