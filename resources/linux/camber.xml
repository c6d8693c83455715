<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-camber+json">
    <comment>Camber scene</comment>
    <comment xml:lang="de">Camber-Szene</comment>
    <comment xml:lang="ja">Camber シーン</comment>
    <sub-class-of type="application/json"/>
    <icon name="camber"/>
    <glob pattern="*.camber.json" weight="60"/>
  </mime-type>
</mime-info>
