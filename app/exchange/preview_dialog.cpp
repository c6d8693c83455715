#include "app/exchange/preview_dialog.h"

#include "app/common/dialogs.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include <utility>

namespace camber {

PreviewDialog::PreviewDialog(const QString& title, const QString& explanation,
                             BackgroundTasks& tasks, QWidget* parent)
    : QDialog(parent), m_tasks(tasks), m_column(new QVBoxLayout(this)), m_form(new QFormLayout),
      m_picture(new QLabel), m_caption(plainLabel({}, "muted"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    QLabel* question = plainLabel(explanation);
    question->setWordWrap(true);
    m_picture->setAccessibleName(tr("Preview"));
    m_picture->setFixedSize(pictureSide / 2, pictureSide / 2);
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setStyleSheet("background: palette(base)");
    m_caption->setWordWrap(true);
    m_caption->setAlignment(Qt::AlignTop);
    m_caption->setMinimumWidth(300);
    m_form->setHorizontalSpacing(14);

    auto* left = new QVBoxLayout;
    left->addLayout(m_form);
    left->addWidget(m_caption, 1);
    auto* row = new QHBoxLayout;
    row->setSpacing(18);
    row->addLayout(left, 1);
    row->addWidget(m_picture);
    m_column->setContentsMargins(18, 18, 18, 14);
    m_column->setSpacing(12);
    m_column->setSizeConstraint(QLayout::SetFixedSize);
    m_column->addWidget(question);
    m_column->addLayout(row);
}

void PreviewDialog::addAbove(QWidget* control)
{
    m_column->insertWidget(1, control);
}

void PreviewDialog::addSetting(const char* id, const QString& label, const QString& tip,
                               QWidget* control)
{
    control->setObjectName(id);
    control->setAccessibleName(label);
    control->setToolTip(tip);
    m_form->addRow(label, control);
}

QComboBox* PreviewDialog::addChoice(const char* id, const QString& label, const QString& tip,
                                    const QStringList& choices, int current)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    box->setCurrentIndex(current);
    addSetting(id, label, tip, box);
    connect(box, &QComboBox::currentIndexChanged, this, &PreviewDialog::refresh);
    return box;
}

void PreviewDialog::addButtons()
{
    auto* buttons = new QDialogButtonBox;
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    m_import->setDefault(true);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
    m_column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void PreviewDialog::refresh()
{
    m_import->setEnabled(true);
    // One at a time, since each may hold a whole heightmap.
    m_outdated = std::exchange(m_working, true);
    if (m_outdated)
        return;
    m_tasks.start(
        tr("Making a preview"), this, previewWork(),
        [this](const Preview& preview) {
            m_working = false;
            m_outdated ? refresh() : showPreview(preview);
        },
        [this] { m_working = false; });
}

void PreviewDialog::showPreview(const Preview& preview)
{
    QPixmap picture = QPixmap::fromImage(preview.picture);
    picture.setDevicePixelRatio(2);
    m_picture->setPixmap(picture);
    m_caption->setText(preview.caption);
    m_import->setEnabled(!picture.isNull());
}

} // namespace camber
