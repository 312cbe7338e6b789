"""What the links of format 3 are compressed against. Changing one character breaks them all."""

_WORDS = (
    "Il a été dans une avec pour pas plus sur son sa ses leur elle qui que est sont mais très "
    "toujours jamais contre après avant capturé près de la des les du au aux et en un le ne se "
    "peur aime déteste dresseur combat Pokémon attaque forêt route ville l’ d’ qu’ n’ "
)
_TALENTS = (
    "Brasier,Torrent,Engrais,Essaim,Lévitation,Fermeté,Intimidation,Statik,Attention,Cran,"
    "Glissade,Chlorophylle,Isograisse,Regard Vif,Tête de Roc,Fuite,Ramassage,Synchro,Corps Ardent,"
    "Point Poison,Absorbe-Eau,Voile Sable,Force Sable,Pression,Médic Nature,Technicien,Impassible,"
)
_NATURES = (
    "Assuré,Bizarre,Brave,Calme,Discret,Docile,Doux,Foufou,Gentil,Hardi,Jovial,Lâche,Malin,"
    "Malpoli,Mauvais,Modeste,Naïf,Pressé,Prudent,Pudique,Relax,Rigide,Sérieux,Solo,Timide,"
)
_TYPES = (
    "Acier,Combat,Dragon,Eau,Électrik,Fée,Feu,Glace,Insecte,Normal,Plante,Poison,Psy,Roche,Sol,"
    "Spectre,Ténèbres,Vol,"
)
_EFFECTS = (
    "Absorption,Brûlure,Cauchemar,Charge,Confusion,Esquive,Gel,Paralysie,Peur,Poison,Priorité,"
    "Protection,Recul,Soin,Sommeil,Zone,Dégâts,"
)
_SKELETON = (
    '["table",["team",["pokemon",["past_owners:",["is_gone",false,true,["statuses:",null]],'
    '["badges:Badge ",["bag:Baie rare",["bag:Rappel",["bag:Super Potion",["bag:Ball",'
    '["bag:Potion",:bag:Potion",:money",:wounds",[["Méga-","mega",[["],"3d6+2",-1],"'
    '"1d6+1",-2,"2d6",-3,"asexué","femelle",[["Attaque ","mâle",[["","speciale",["Dégâts","'
    '"]],["","physique",["Dégâts"]],["],[0,0,0,0,0,0,0,0,-2,-2,-1,-1,-1,-1,-1,0,0,0,0,0]],["p'
)

FORMAT_3 = (
    _WORDS + (_TALENTS + _NATURES + _TYPES + _EFFECTS).replace(",", '","') + _SKELETON
).encode()
