"""What the GM reads in the first adventure."""

from calculators.rules import capture, health

BERRIES_EACH, POTION, REVIVAL = 10, 8, 5
_CENTRE = health.centre_cost(1)

TOWN = (
    "Trente maisons blanches, un quai qui sent le goémon, et un Centre Pokémon installé dans "
    "l’ancienne conserverie. Chaque soir, le bac du continent passe entre les récifs qu’on appelle"
    " les Brisants, et c’est le phare qui le guide.\n\n"
    "Vous avez reçu votre premier Pokémon ce matin. Avant de jouer, dites aux autres ce qui vous a"
    " amené à Port-Varech, et quel passager vous attendez par le bac de ce soir."
)

KEEPER = (
    "La gardienne du phare. Soixante-dix ans, un ciré trop grand, une cheville dans le plâtre. "
    "Elle parle peu et ne dit jamais merci : elle offre de la soupe.\n\n"
    "Son secret : le vieux Pharamp qui éclairait la lanterne a pris sa retraite au printemps. Trop"
    " fière pour demander de l’aide, elle l’a remplacé par des bougies, et ce sont elles qui ont "
    "attiré les spectres."
)

RIVAL = (
    "Le fils du patron du bac. Il est dresseur depuis trois semaines et le fait savoir. Il appelle"
    " tout le monde « les débutants ».\n\n"
    "Son secret : il est monté seul au phare hier soir, et s’est enfui à la dixième marche. Son "
    "père est à la barre cette nuit, et il a très peur pour lui."
)

QUAY = (
    "Avant de jouer, parcourez la page Mener cette aventure.\n\n"
    "À lire : « La brume monte du large, et le soleil n’est déjà plus qu’une tache pâle. Sur le "
    "quai, une vieille femme assise sur un casier agite sa béquille dans votre direction. Derrière"
    " elle, tout au bout de la falaise, le phare est éteint. Ou presque : une petite lueur bleue "
    "tourne derrière ses vitres. »\n\n"
    "Soizic explique : le bac arrive à la nuit, et sans lumière il ira droit sur les récifs. Il "
    "lui faut un Pokémon capable d’éclairer la lanterne. Un Wattouat sauvage broute sur la lande, "
    "au bout du chemin. De la lueur bleue, elle prétend ne rien savoir.\n\n"
    "Laissez chaque joueur présenter son Pokémon et poser une question. Puis donnez la récompense "
    "de la scène : ce sont les provisions du voyage."
)

GULLS = (
    "Le sentier des Douaniers longe la falaise. Touchez son nom, puis « Lancer », pour savoir quel"
    " Pokémon le groupe aperçoit : on peut l’observer, le combattre ou passer son chemin. Puis "
    "vient la crique.\n\n"
    "À lire : « Le sentier plonge vers une plage de galets. À peine avez-vous posé le pied dessus "
    "que deux ombres blanches fondent sur vos sacs en criant. Elles ont senti les baies. »\n\n"
    "Ce combat sert à apprendre : l’initiative, une attaque chacun, les dégâts. Un Goélise K.O. se"
    " capture avec une ball, mais rappelez aux joueurs d’en garder pour la suite. Si le groupe "
    "perd, les oiseaux repartent avec une baie par dresseur, et un pêcheur ramène tout le monde au"
    " bourg.\n\n"
    f"Avant de repartir, conseillez un détour par le Centre Pokémon, à {_CENTRE} $ par Pokémon."
)

RIVAL_FIGHT = (
    "À lire : « Une passerelle de bois relie la falaise au rocher du phare. Un garçon en bottes "
    "neuves s’y tient, les bras croisés. “Les débutants, demi-tour. C’est moi qui sauverai le "
    "bac.” Ses genoux tremblent un peu. »\n\n"
    "Gaspard envoie ses trois Pokémon à la fois. C’est le moment de montrer les zones : placez son"
    " Roucool en Zone arrière. Il y attaque aussi bien, et les attaques Physiques ne l’atteignent "
    "pas.\n\n"
    "Qu’il gagne ou qu’il perde, il finit par avouer sa peur, donne la récompense et décrit ce "
    "qu’il a vu là-haut : des flammes qui ont des yeux. Un joueur qui lui parle de son père "
    "obtient tout cela sans combat : touchez alors « Scène jouée ».\n\n"
    "L’infirmière du Centre rejoint ensuite le groupe avec sa mallette. Faites soigner les "
    f"équipes, à {_CENTRE} $ par Pokémon : le dernier combat est prévu pour des Pokémon reposés."
)

LANTERN = (
    "À lire : « Cent douze marches. Tout en haut, le brouillard est entré par une vitre brisée, et"
    " le sol est couvert de cire fondue. Deux flammes bleues se retournent vers vous. Au loin, une"
    " corne de brume : le bac arrive, et il met le cap sur leur lueur. »\n\n"
    "La salle est étroite et ronde : le terrain est clos, personne ne peut se replier à l’arrière."
    " Les attaques de type Normal ou Combat sont sans effet sur les spectres ; l’Eau, elle, fait "
    "merveille. Si le Wattouat a été capturé, « Renfort » le fait entrer quand le groupe est en "
    "peine.\n\n"
    "À la fin de chaque round, décrivez le bac qui se rapproche. Si tous les Pokémon du groupe "
    "tombent, Gaspard surgit et ouvre grand la porte : le courant d’air chasse les spectres, et il"
    " s’en vantera toute sa vie.\n\n"
    "Après le combat, et avant de toucher « Finir la soirée », lisez la page Épilogue."
)

END = (
    "À lire : « La laine grésille, hésite, puis s’embrase. Un grand rayon doré balaie la mer. Le "
    "bac vire de bord, si près des rochers que vous entendez les passagers applaudir. En bas, sur "
    "le quai, Soizic a déjà mis la soupe à chauffer. »\n\n"
    "Si ce n’est pas déjà fait, donnez la récompense de la dernière scène, et accordez un jet de "
    "gain d’amitié à chaque Pokémon qui s’est distingué. Demandez à chaque joueur quel passager il"
    " attendait. Page Campagne, touchez « Finir la soirée » : le site en écrit le résumé, à "
    "retoucher. De retour à la campagne, touchez « Envoyer », pour que chacun reparte avec son "
    "équipe à jour.\n\n"
    "Pour la suite :\n"
    "– Le Wattouat reste-t-il au phare, ou suit-il son dresseur ? S’il part, il faudra lui trouver"
    " un remplaçant.\n"
    "– Les bougies ont attiré les spectres, mais d’où venaient-ils ? Que se passe-t-il dans "
    "l’épave, sous les Brisants ?\n"
    "– Gaspard réclame sa revanche, avec un Pokémon de plus."
)


def sheep(level: int) -> str:
    first, worth = capture.targets(capture.resistance(level))[0], capture.berry_points(1, 0)
    return (
        "À lire : « Sur la lande, la brume est si épaisse que vous ne voyez plus vos pieds. "
        "Quelque chose grésille. Une boule de laine sort des ajoncs, s’allume comme une veilleuse,"
        " vous aperçoit, et s’éteint de frayeur. »\n\n"
        f"Inutile de se battre : touchez « Appâter ». Chaque baie offerte retire {worth} à "
        "sa résistance, et le dé de la ball doit dépasser ce qu’il en reste. Il en faut "
        f"{first.berries} pour avoir une chance, et chacun en a reçu {BERRIES_EACH} : les joueurs "
        "choisissent qui s’approche, et combien il en offre.\n\n"
        "Demandez comment chacun s’y prend pour le rassurer. Une belle idée vaut un jet de gain "
        "d’amitié, une fois le Wattouat capturé.\n\n"
        "Si la ball le manque, il détale vers le phare : touchez « Il fuit ». Le groupe le "
        "retrouvera blotti au pied de l’escalier, prêt à aider qui aura chassé les spectres."
    )


def guide() -> str:
    return (
        "Cette aventure est une création maison : elle ne fait pas partie du jeu officiel. Elle "
        "occupe une soirée de deux à trois heures, pour un MJ et trois dresseurs débutants. Ses "
        "récompenses sont les nôtres.\n\n"
        "L’histoire\n"
        "Le phare de Port-Varech est éteint, et le bac arrive cette nuit. Soizic, la gardienne, "
        "envoie le groupe chercher un Wattouat pour le rallumer. Gaspard veut y arriver le "
        "premier. Là-haut, deux Mélancolux ont pris la place de la lumière.\n\n"
        "Avant de commencer\n"
        "1. Chaque joueur crée son dresseur et son premier Pokémon sur son téléphone, page Équipe,"
        " puis touche « Envoyer ».\n"
        "2. Vous touchez « Recevoir », page Campagne. Avec un seul appareil, créez-les vous-même, "
        "page Équipe.\n"
        "3. Lisez-leur la page Port-Varech, ou envoyez-la : c’est la seule qui soit partagée.\n\n"
        "Le déroulement\n"
        "1. Le quai de Port-Varech : la mission et les provisions.\n"
        "2. Les voleurs de goûter : un premier combat, facile.\n"
        "3. La laine qui brille : une capture avec des baies.\n"
        "4. Le défi de la passerelle : un combat contre un dresseur.\n"
        "5. La salle de la lanterne : le combat final, en terrain clos.\n\n"
        "Quelques conseils\n"
        "Les passages marqués « À lire » se lisent à voix haute. Les règles ne chiffrent pas les "
        f"objets : ici, une Potion rend {POTION} PV et un Rappel {REVIVAL}. Chaque combat affiche "
        "sa difficulté pour votre groupe. À deux joueurs, retirez un adversaire par combat ; à "
        "quatre, ajoutez-en un. Aucune défaite n’arrête l’histoire : chaque scène dit comment "
        "continuer."
    )
