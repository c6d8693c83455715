#include "app/exchange/preview_dialog.h"

#include "app/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include <utility>

namespace camber {

PreviewDialog::PreviewDialog(const QString& title, const QString& explanation,
                             BackgroundTasks& tasks, QWidget* parent)
    : Dialog(parent, title), m_tasks(tasks),
      m_column(
          vbox(this, {wrappedLabel(explanation)}, {.margins = {18, 18, 18, 14}, .spacing = 12})),
      m_form(new QFormLayout), m_picture(new QLabel), m_caption(wrappedLabel({}, "muted"))
{
    m_picture->setAccessibleName(tr("Preview"));
    m_picture->setFixedSize(pictureSide / 2, pictureSide / 2);
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setStyleSheet("background: palette(base)");
    m_caption->setAlignment(Qt::AlignTop);
    m_caption->setMinimumWidth(300);
    m_form->setHorizontalSpacing(14);

    QBoxLayout* left = vbox({m_form, {m_caption, 1}});
    m_column->setSizeConstraint(QLayout::SetFixedSize);
    m_column->addLayout(hbox({{left, 1}, m_picture}, {.spacing = 18}));
}

void PreviewDialog::addSetting(const char* id, const QString& label, const QString& tip,
                               QWidget* control)
{
    nameControl(control, id, label, tip);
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
    const AnswerButtons buttons = answerButtons(this, tr("Import"), tr("Cancel"));
    m_import = buttons.accept;
    m_import->setObjectName("import");
    buttons.cancel->setAutoDefault(false);
    m_column->addWidget(buttons.row);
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
