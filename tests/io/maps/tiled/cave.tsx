<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cave" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <tile id="1" type="Spikes"/>
 <tile id="2"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
 <tile id="3" class="ladder"/>
</tileset>
