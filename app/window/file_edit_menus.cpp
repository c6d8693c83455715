#include "app/actions/action_palette.h"
#include "app/actions/shortcuts_dialog.h"
#include "app/common/language.h"
#include "app/common/messages.h"
#include "app/window/examples.h"
#include "app/window/menus.h"
#include "core/formats/files/asset_nodes.h"
#include "core/formats/files/export_files.h"
#include "viewport/tools/commands/node_commands.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLocale>
#include <QMenu>
#include <QSettings>

namespace camber {
namespace {

void addOpenSubmenus(QMenu* menu, const MenuContext& c)
{
    QMenu* recent = menu->addMenu(App::tr("Open &Recent"));
    const auto refill = [recent, c] {
        for (QAction* old : recent->actions()) {
            recent->removeAction(old);
            old->deleteLater();
        }
        for (const QString& file : c.files->recentFiles())
            recent->addAction(plainCaption(QDir::toNativeSeparators(file)), c.files,
                              [c, file] { c.files->open(file); });
        recent->setEnabled(!recent->isEmpty());
    };
    QObject::connect(c.files, &FileFlows::recentFilesChanged, recent, refill);
    refill();

    QMenu* list = menu->addMenu(App::tr("Open &Example"));
    for (const Example& example : examples()) {
        c.actions->add(list,
                       {"file.example." + example.name, example.title, "", "", example.description,
                        [c, example] { c.files->open(example.file()); }});
    }
}

void addFitToHeightmap(QMenu* menu, const MenuContext& c)
{
    const auto heightsOf = [](const Document& document) {
        const std::optional<NodeId> id = document.selection().current();
        const Asset* asset =
            id ? findAsset(document.assets(), document.scene().node(*id)) : nullptr;
        return asset && asset->heights ? asset : nullptr;
    };
    const auto fit = [c, heightsOf](Document& document) {
        Edit edit(document, App::tr("Fit Terrain to Heightmap"));
        fitToAsset(edit.node(*document.selection().current()), *heightsOf(document));
        edit.commit();
        c.view().frameSelection();
    };
    c.actions->add(
        menu, {"file.fit-terrain", App::tr("Fit &Terrain to Heightmap"), "terrain", "",
               App::tr("Sets a size and a height scale that suit the file, as importing it does."),
               c.running(fit), c.needsScene(heightsOf, App::tr("Select a terrain first."))});
}

void addExportActions(QMenu* menu, const MenuContext& c)
{
    const auto hasTargets = [](const Document& document) {
        return !exportTargetsOf(document.scene()).empty();
    };
    c.actions->add(menu, {"file.export", App::tr("E&xport…"), "export", "Ctrl+E",
                          App::tr("Writes the scene for a game engine or another program."),
                          [c] { c.files->exports().chooseAndExport(*c.workspace->current()); },
                          c.needsScene()});
    c.actions->add(menu, {"file.export-now", App::tr("Export A&gain"), "", "Ctrl+Shift+E",
                          App::tr("Writes the scene's export targets, without saving it."),
                          [c] { c.files->exports().exportNow(*c.workspace->current()); },
                          c.needsScene(hasTargets, App::tr("The scene has no export targets."))});
    c.actions->add(menu, {"file.export-targets", App::tr("Ex&port Targets…"), "", "",
                          App::tr("Lists the files that are written whenever the scene is saved."),
                          [c] { c.files->exports().showTargets(*c.workspace->current()); },
                          c.needsScene()});
}

void addHistoryActions(QMenu* menu, const MenuContext& c)
{
    const auto naming = [c](const QString& text, QString (QUndoStack::*step)() const) {
        return [=] {
            const QString name =
                c.workspace->current() ? (c.document().history().*step)() : QString();
            return text.arg(plainCaption(name)).trimmed();
        };
    };
    const auto canUndo = [](const Document& document) { return document.history().canUndo(); };
    const auto canRedo = [](const Document& document) { return document.history().canRedo(); };
    c.actions->add(menu,
                   {"edit.undo", App::tr("&Undo"), "undo", "Ctrl+Z", "", c.running(&Document::undo),
                    c.needsScene(canUndo, App::tr("There is nothing to undo.")), nullptr,
                    naming(App::tr("&Undo %1"), &QUndoStack::undoText)});
    c.actions->add(menu, {"edit.redo", App::tr("&Redo"), "redo", "Ctrl+Shift+Z; Ctrl+Y", "",
                          c.running(&Document::redo),
                          c.needsScene(canRedo, App::tr("There is nothing to redo.")), nullptr,
                          naming(App::tr("&Redo %1"), &QUndoStack::redoText)});
}

void addClipboardActions(QMenu* menu, const MenuContext& c)
{
    const auto copy = [](Document& document) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(commands::copy(document)));
    };
    const auto cut = [copy, c](Document& document) {
        if (document.selection().marker)
            return emit c.workspace->noted(
                App::tr("A marker cannot be cut. Drag it, or press Delete."));
        copy(document);
        commands::deleteSelection(document);
    };
    const auto paste = [c](Document& document) {
        const bool wasEmpty = document.scene().nodeCount() == 0;
        const Result<> pasted =
            commands::paste(document, QGuiApplication::clipboard()->text().toStdString());
        if (pasted && wasEmpty)
            c.view().frameAll();
        if (!pasted)
            emit c.workspace->noted(App::tr("The clipboard holds no points or nodes. %1")
                                        .arg(translated(pasted.error().message)));
    };
    c.actions->add(menu, {"edit.cut", App::tr("Cu&t"), "", "Ctrl+X", "", c.running(cut),
                          c.needsUnlockedSelection()});
    c.actions->add(menu, {"edit.copy", App::tr("&Copy"), "", "Ctrl+C",
                          App::tr("Copies the selected points or nodes as JSON."), c.running(copy),
                          c.needsSelection()});
    c.actions->add(menu, {"edit.paste", App::tr("&Paste"), "", "Ctrl+V", "", c.running(paste),
                          c.needsScene()});
}

} // namespace

void fillFileMenu(QMenu* menu, const MenuContext& c)
{
    Actions& actions = *c.actions;
    actions.add(menu, {"file.new-3d", App::tr("&New 3D Scene"), "view-3d", "Ctrl+N", "",
                       [c] { c.files->newScene(3); }});
    actions.add(menu, {"file.new-2d", App::tr("New &2D Scene"), "view-2d", "Ctrl+Shift+N", "",
                       [c] { c.files->newScene(2); }});
    actions.add(menu, {"file.open", App::tr("&Open…"), "open", "Ctrl+O", "",
                       [c] { c.files->chooseAndOpen(); }});
    actions.add(menu, {"file.open-project", App::tr("Open Project &Folder…"), "", "Ctrl+Shift+O",
                       App::tr("Lists the Godot, Tiled and LDtk levels in a folder, with the "
                               "number of paths in each."),
                       [c] { c.files->chooseAndOpenFolder(); }});
    addOpenSubmenus(menu, c);
    menu->addSeparator();
    actions.add(menu, {.id = "file.import",
                       .text = App::tr("&Import…"),
                       .icon = "import",
                       .shortcuts = "Ctrl+I",
                       .tip = App::tr("Adds paths, a heightmap, level geometry or a picture to the "
                                      "scene. You can also drop the file on the window."),
                       .run = [c] { c.files->chooseAndImport(std::nullopt); },
                       .shortText = App::tr("Import a heightmap, level or picture…")});
    actions.add(menu, {"file.reload-files", App::tr("Reload &Linked Files"), "", "Ctrl+R",
                       App::tr("Reads the scene's heightmaps, levels and pictures again."),
                       [c] { c.workspace->current()->loader.reloadAll(); }, c.needsScene()});
    addFitToHeightmap(menu, c);
    menu->addSeparator();
    actions.add(menu, {"file.save", App::tr("&Save"), "save", "Ctrl+S", "",
                       [c] { c.files->save(*c.workspace->current()); }, c.needsScene()});
    actions.add(menu, {"file.save-as", App::tr("Save &As…"), "", "Ctrl+Shift+S", "",
                       [c] { c.files->saveAs(*c.workspace->current()); }, c.needsScene()});
    menu->addSeparator();
    addExportActions(menu, c);
    menu->addSeparator();
    actions.add(menu, {"file.close", App::tr("&Close Scene"), "", "Ctrl+W", "",
                       [c] { c.files->close(*c.workspace->current()); }, c.needsScene()});
    actions.add(menu,
                {"file.quit", App::tr("&Quit"), "", "Ctrl+Q", "", [c] { c.window->close(); }});
}

void fillEditMenu(QMenu* menu, const MenuContext& c, const std::function<void()>& rename)
{
    Actions& actions = *c.actions;
    addHistoryActions(menu, c);
    menu->addSeparator();
    addClipboardActions(menu, c);
    actions.add(menu, {"edit.duplicate", App::tr("D&uplicate"), "", "Ctrl+D",
                       App::tr("Copies the selected points, markers or nodes in place. The next "
                               "drag moves the copy."),
                       [c] { c.view().duplicate(); }, c.needsSelection()});
    actions.add(menu,
                {"edit.rename", App::tr("Re&name"), "", "F2", "", rename, c.needsSelection()});
    actions.add(menu, {"edit.toggle-visible", App::tr("&Hide or Show"), "visible", "", "",
                       c.running(commands::toggleVisible), c.needsSelection()});
    actions.add(menu, {"edit.toggle-locked", App::tr("&Lock or Unlock"), "locked", "", "",
                       c.running(commands::toggleLocked), c.needsSelection()});
    actions.add(menu, {"edit.delete", App::tr("&Delete"), "trash", "Del; Backspace",
                       App::tr("Deletes the selected points, or else the selected nodes."),
                       c.running(commands::deleteSelection), c.needsUnlockedSelection()});
    addArrangeActions(menu->addMenu(App::tr("Arrange")), c);
    menu->addSeparator();
    actions.add(menu, {"edit.select-all", App::tr("Select &All"), "", "Ctrl+A", "",
                       c.running(commands::selectAll), c.needsScene()});
    actions.add(menu,
                {"edit.select-none", App::tr("Select N&one"), "", "Ctrl+Shift+A", "",
                 c.running([](Document& document) { document.select({}); }), c.needsSelection()});
    menu->addSeparator();
    actions.add(menu,
                {"edit.find-action", App::tr("&Find Action…"), "search", "Ctrl+K; F3", "", [c] {
                     const int dimension = c.workspace->current() ? c.view().dimension() : 3;
                     (new ActionPalette(*c.actions, dimension, c.window))->open();
                 }});
    actions.add(menu, {"edit.shortcuts", App::tr("&Keyboard Shortcuts…"), "", "", "",
                       [c] { (new ShortcutsDialog(*c.actions, c.window))->open(); }});
}

void addLanguageActions(QMenu* menu, const MenuContext& context, QSettings& settings)
{
    for (const QString& code : QStringList{QString()} + availableLanguages()) {
        // Each in its own language, so that it can be found from any other.
        const QString name = code.isEmpty() ? App::tr("&System Language")
                             : code == "en" ? QString("English")
                                            : QLocale(code).nativeLanguageName();
        context.actions->add(
            menu,
            {.id = "edit.language." + (code.isEmpty() ? "system" : code),
             .text = name,
             .run =
                 [context, code, &settings] {
                     settings.setValue(languageSetting, code);
                     emit context.workspace->noted(
                         App::tr("The language changes when Camber next starts."));
                 },
             .checked =
                 [code, &settings] { return settings.value(languageSetting).toString() == code; }});
    }
}

} // namespace camber
