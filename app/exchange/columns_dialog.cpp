#include "app/exchange/columns_dialog.h"

#include "app/common/messages.h"
#include "app/common/widgets.h"
#include "core/formats/lists/point_lists.h"

#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QLocale>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

#include <array>

namespace camber {
namespace {

/// Something that a column can hold.
struct ColumnMeaning {
    const char* word; ///< As --columns takes it.
    Text label;
    Role role; ///< That of a column for which it is chosen at first.
    bool isLength = false;
};

constexpr std::array<ColumnMeaning, 14> columnMeanings{{
    {"-", CAMBER_TR("Column", "Not used"), Role::Counter},
    {"x", CAMBER_TR("Column", "X"), Role::X, true},
    {"y", CAMBER_TR("Column", "Y"), Role::Y, true},
    {"z", CAMBER_TR("Column", "Z"), Role::Z, true},
    {"easting", CAMBER_TR("Column", "Easting"), Role::X, true},
    {"northing", CAMBER_TR("Column", "Northing"), Role::Y, true},
    {"elevation", CAMBER_TR("Column", "Elevation"), Role::Z, true},
    {"latitude", CAMBER_TR("Column", "Latitude"), Role::Y},
    {"longitude", CAMBER_TR("Column", "Longitude"), Role::X},
    {"tilt_deg", CAMBER_TR("Column", "Tilt (°)"), Role::Tilt},
    {"width", CAMBER_TR("Column", "Width"), Role::Width, true},
    {"depth", CAMBER_TR("Column", "Depth"), Role::Depth, true},
    {"path", CAMBER_TR("Column", "Path name"), Role::PathName},
    {"channel", CAMBER_TR("Column", "Channel"), Role::Other},
}};

/// What each choice of unit adds to a length's word.
constexpr std::array unitSuffixes{"", "_m", "_cm", "_mm", "_km", "_ft", "_inches"};

/// Its index among the meanings, or -1 for what only a header can name, such as a handle.
int firstMeaningOf(const Column& column)
{
    if (column.role == Role::Other && column.name.empty())
        return 0;
    const auto found = std::ranges::find(columnMeanings, column.role, &ColumnMeaning::role);
    const bool named = found == columnMeanings.end() || column.role == Role::Tilt
                       || (column.role <= Role::Z && column.mapAxis != MapAxis::None);
    return named ? -1 : static_cast<int>(found - columnMeanings.begin());
}

/// The paths from above, with a dot where each starts.
PreviewDialog::Preview planOfPaths(const Scene& scene)
{
    std::vector<QPolygonF> lines;
    Box box;
    double length = 0;
    int points = 0;
    const int down = scene.mainDimension() == 2 ? 1 : 2;
    scene.forEach([&](const Node& node) {
        if (!node.as<Path>())
            return;
        const Curve3D& curve = node.as<Path>()->curve;
        QPolygonF& line = lines.emplace_back();
        points += curve.pointCount();
        for (int i = 0; i <= curve.segmentCount(); ++i) {
            const Vec3& place = curve.point(i % curve.pointCount()).position;
            length += (place - curve.point(std::max(i - 1, 0)).position).norm();
            box.extend(place);
            line << QPointF(place.x(), place[down]);
        }
    });
    const int side = PreviewDialog::pictureSide;
    const double zoom = 0.88 * side / std::max({box.sizes().x(), box.sizes()[down], 1e-9});
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor color(0x61a6fa);
    painter.setPen(QPen(color, 3, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(color);
    for (QPolygonF& line : lines) {
        for (QPointF& place : line)
            place = (place - QPointF(box.center().x(), box.center()[down])) * zoom
                    + QPointF(side, side) / 2;
        painter.drawEllipse(line.front(), 6, 6);
        // A wrong choice gives a scribble, which takes very long to stroke as one line.
        const qsizetype step = points / 5000 + 1;
        for (qsizetype i = 0; i + 1 < line.size(); i += step)
            painter.drawLine(line[i], line[std::min(i + step, line.size() - 1)]);
    }
    const auto figure = [](double value) { return QLocale().toString(value, 'f', 1); };
    const QString caption =
        down == 1 ? ColumnsDialog::tr("Points: %1. Length: %2, in 2D.")
                        .arg(QString::number(points), figure(length))
                  : ColumnsDialog::tr("Points: %1. Length: %2 m. Heights: %3 m to %4 m. The "
                                      "picture is from above.")
                        .arg(QString::number(points), figure(length), figure(box.min().y()),
                             figure(box.max().y()));
    return {image, caption};
}

} // namespace

ColumnsDialog::ColumnsDialog(std::shared_ptr<const ImportSource> source, const TablePreview& table,
                             BackgroundTasks& tasks, QWidget* parent)
    : PreviewDialog(tr("Choose Columns"),
                    tr("What does each column of \"%1\" hold?")
                        .arg(QFileInfo(QString::fromStdString(source->file)).fileName()),
                    tasks, parent),
      m_source(std::move(source))
{
    addAbove(makeTable(table));
    m_unit = addChoice("unit", tr("Unit"), tr("The unit of the table's lengths."),
                       {tr("As they are"), tr("Metres"), tr("Centimetres"), tr("Millimetres"),
                        tr("Kilometres"), tr("Feet"), tr("Inches")},
                       0);
    m_axes = addChoice("axes", tr("Axes"), tr("The program whose X, Y and Z these are."),
                       {tr("Camber and Godot: Y up"), tr("Unity: Y up, left-handed"),
                        tr("Unreal: Z up, centimetres"), tr("Blender and CAD: Z up")},
                       static_cast<int>(m_source->options.axes));
    addButtons();
    refresh();
}

QWidget* ColumnsDialog::makeTable(const TablePreview& table)
{
    constexpr std::size_t mostColumns = 100;
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    const auto addCell = [&](const std::string& text, int row, int column, const char* role) {
        QLabel* label = plainLabel(QString::fromStdString(text).simplified().left(16), role);
        label->setIndent(7);
        grid->addWidget(label, row, column);
    };
    const int count = static_cast<int>(std::min(table.columns.size(), mostColumns));
    for (int i = 0; i < count; ++i) {
        const Column& column = table.columns[i];
        auto* box = m_meanings.emplace_back(new QComboBox);
        nameControl(box, QString("column%1").arg(i + 1), tr("Column %1").arg(i + 1));
        for (const ColumnMeaning& meaning : columnMeanings)
            box->addItem(translated(meaning.label));
        const int first = firstMeaningOf(column);
        if (first < 0)
            box->addItem(tr("As named"),
                         QString::fromStdString(column.name).remove(',').remove('='));
        box->setCurrentIndex(first < 0 ? box->count() - 1 : first);
        box->setMaxVisibleItems(box->count());
        connect(box, &QComboBox::currentIndexChanged, this, [this, box] { meaningChosen(box); });
        grid->addWidget(box, 0, i);
        if (!column.name.empty())
            addCell(column.name, 1, i, "heading");
        for (int row = 0; row < std::ssize(table.rows); ++row) {
            if (i < std::ssize(table.rows[row]))
                addCell(table.rows[row][i], row + 2, i, "muted");
        }
    }
    auto* scroll = new QScrollArea(this);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidgetResizable(true);
    scroll->setWidget(sheet);
    constexpr int widest = 900;
    const QSize wanted = sheet->sizeHint();
    const int bar =
        wanted.width() > widest ? scroll->horizontalScrollBar()->sizeHint().height() : 0;
    scroll->setMinimumWidth(std::min(wanted.width(), widest));
    scroll->setFixedHeight(wanted.height() + bar);
    return scroll;
}

void ColumnsDialog::meaningChosen(const QComboBox* chosen)
{
    const auto roleOf = [](const QComboBox* box) {
        return box->currentIndex() < std::ssize(columnMeanings)
                   ? columnMeanings[box->currentIndex()].role
                   : Role::Other;
    };
    for (QComboBox* other : m_meanings) {
        if (other != chosen && other->currentIndex() == chosen->currentIndex()
            && isPointNumber(roleOf(other)))
            other->setCurrentIndex(0);
    }
    refresh();
}

ImportOptions ColumnsDialog::chosenOptions() const
{
    QStringList words;
    for (const QComboBox* box : m_meanings) {
        if (box->currentIndex() >= std::ssize(columnMeanings)) {
            words << box->currentData().toString();
            continue;
        }
        const ColumnMeaning& meaning = columnMeanings[box->currentIndex()];
        words << QString(meaning.word)
                     + unitSuffixes[meaning.isLength ? m_unit->currentIndex() : 0];
    }
    ImportOptions options = m_source->options;
    options.columns = words.join(',').toStdString();
    options.axes = static_cast<ExportAxes>(m_axes->currentIndex());
    return options;
}

std::function<PreviewDialog::Preview()> ColumnsDialog::previewWork() const
{
    return [source = m_source, options = chosenOptions()]() -> Preview {
        const Result<LoadedScene> loaded = importCsv({source->bytes, source->file, options});
        if (loaded)
            return planOfPaths(loaded->scene);
        const Error& error = loaded.error();
        const QString why = translated(error.message);
        return {{}, error.place.line > 0 ? tr("Line %1: %2").arg(error.place.line).arg(why) : why};
    };
}

} // namespace camber
