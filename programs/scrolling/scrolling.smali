.class interface abstract LAction;
.super Ljava/lang/Object;
.source "Functions.java"

.annotation system Ldalvik/annotation/Signature;
    value = {"<A:", "Ljava/lang/Object;", ">", "Ljava/lang/Object;"}
.end annotation

.method public abstract invoke(Ljava/lang/Object;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(TA;)V"}
    .end annotation
.end method

.class interface abstract LFunction0;
.super Ljava/lang/Object;
.source "Functions.java"

.annotation system Ldalvik/annotation/Signature;
    value = {"<R:", "Ljava/lang/Object;", ">", "Ljava/lang/Object;"}
.end annotation

.method public abstract invoke()Ljava/lang/Object;
    .annotation system Ldalvik/annotation/Signature;
        value = {"()TR;"}
    .end annotation
.end method

.class interface abstract LFunction1;
.super Ljava/lang/Object;
.source "Functions.java"

.annotation system Ldalvik/annotation/Signature;
    value = {"<A:", "Ljava/lang/Object;", "R:", "Ljava/lang/Object;", ">", "Ljava/lang/Object;"}
.end annotation

.method public abstract invoke(Ljava/lang/Object;)Ljava/lang/Object;
    .annotation system Ldalvik/annotation/Signature;
        value = {"(TA;)TR;"}
    .end annotation
.end method

.class final LIntrinsics;
.super Ljava/lang/Object;
.source "Functions.java"

.method constructor <init>()V
    .registers 1
    .line 15
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method static areEqual(Ljava/lang/Object;Ljava/lang/Object;)Z
    .registers 2
    .line 17
    if-nez v0, :pc_8
    if-nez v1, :pc_6
    const/4 v0, 1
    goto :pc_12
    :pc_6
    const/4 v0, 0
    goto :pc_12
    :pc_8
    invoke-virtual {v0, v1}, Ljava/lang/Object;->equals(Ljava/lang/Object;)Z
    move-result v0
    :pc_12
    return v0
.end method

.method static coerceIn(III)I
    .registers 3
    .line 21
    invoke-static {v0, v2}, Ljava/lang/Math;->min(II)I
    move-result v0
    invoke-static {v1, v0}, Ljava/lang/Math;->max(II)I
    move-result v0
    return v0
.end method

.class final LMutableVector;
.super Ljava/lang/Object;
.source "Functions.java"

.annotation system Ldalvik/annotation/Signature;
    value = {"<T:", "Ljava/lang/Object;", ">", "Ljava/lang/Object;"}
.end annotation

.field private content:[Ljava/lang/Object;
.field private size:I

.method constructor <init>()V
    .registers 2
    .line 25
    invoke-direct {v1}, Ljava/lang/Object;-><init>()V
    .line 26
    const/4 v0, 4
    new-array v0, v0, [Ljava/lang/Object;
    iput-object v0, v1, LMutableVector;->content:[Ljava/lang/Object;
    return-void
.end method

.method size()I
    .registers 1
    .line 30
    iget v0, v0, LMutableVector;->size:I
    return v0
.end method

.method isEmpty()Z
    .registers 1
    .line 34
    iget v0, v0, LMutableVector;->size:I
    if-nez v0, :pc_6
    const/4 v0, 1
    goto :pc_7
    :pc_6
    const/4 v0, 0
    :pc_7
    return v0
.end method

.method get(I)Ljava/lang/Object;
    .annotation system Ldalvik/annotation/Signature;
        value = {"(I)TT;"}
    .end annotation
    .registers 2
    .line 39
    iget-object v0, v0, LMutableVector;->content:[Ljava/lang/Object;
    aget-object v0, v0, v1
    return-object v0
.end method

.method set(ILjava/lang/Object;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(ITT;)V"}
    .end annotation
    .registers 3
    .line 43
    iget-object v0, v0, LMutableVector;->content:[Ljava/lang/Object;
    aput-object v2, v0, v1
    .line 44
    return-void
.end method

.method add(Ljava/lang/Object;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(TT;)V"}
    .end annotation
    .registers 5
    .line 47
    invoke-direct {v3}, LMutableVector;->ensureRoom()V
    .line 48
    iget-object v0, v3, LMutableVector;->content:[Ljava/lang/Object;
    iget v1, v3, LMutableVector;->size:I
    add-int/lit8 v2, v1, 1
    iput v2, v3, LMutableVector;->size:I
    aput-object v4, v0, v1
    .line 49
    return-void
.end method

.method addFirst(Ljava/lang/Object;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(TT;)V"}
    .end annotation
    .registers 6
    .line 52
    invoke-direct {v4}, LMutableVector;->ensureRoom()V
    .line 53
    iget-object v0, v4, LMutableVector;->content:[Ljava/lang/Object;
    iget v1, v4, LMutableVector;->size:I
    add-int/lit8 v2, v1, 1
    iput v2, v4, LMutableVector;->size:I
    const/4 v2, 0
    const/4 v3, 1
    invoke-static {v0, v2, v0, v3, v1}, Ljava/lang/System;->arraycopy(Ljava/lang/Object;ILjava/lang/Object;II)V
    .line 54
    iget-object v4, v4, LMutableVector;->content:[Ljava/lang/Object;
    aput-object v5, v4, v2
    .line 55
    return-void
.end method

.method removeAt(I)Ljava/lang/Object;
    .annotation system Ldalvik/annotation/Signature;
        value = {"(I)TT;"}
    .end annotation
    .registers 6
    .line 58
    invoke-virtual {v4, v5}, LMutableVector;->get(I)Ljava/lang/Object;
    move-result-object v0
    .line 59
    iget-object v1, v4, LMutableVector;->content:[Ljava/lang/Object;
    add-int/lit8 v2, v5, 1
    iget v3, v4, LMutableVector;->size:I
    add-int/lit8 v3, v3, -1
    iput v3, v4, LMutableVector;->size:I
    sub-int/2addr v3, v5
    invoke-static {v1, v2, v1, v5, v3}, Ljava/lang/System;->arraycopy(Ljava/lang/Object;ILjava/lang/Object;II)V
    .line 60
    return-object v0
.end method

.method removeLast()Ljava/lang/Object;
    .annotation system Ldalvik/annotation/Signature;
        value = {"()TT;"}
    .end annotation
    .registers 2
    .line 64
    iget v0, v1, LMutableVector;->size:I
    add-int/lit8 v0, v0, -1
    iput v0, v1, LMutableVector;->size:I
    invoke-virtual {v1, v0}, LMutableVector;->get(I)Ljava/lang/Object;
    move-result-object v1
    return-object v1
.end method

.method clear()V
    .registers 2
    .line 68
    const/4 v0, 0
    iput v0, v1, LMutableVector;->size:I
    .line 69
    return-void
.end method

.method forEach(LAction;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LAction<", "TT;>;)V"}
    .end annotation
    .registers 4
    .line 72
    const/4 v0, 0
    :pc_1
    iget v1, v2, LMutableVector;->size:I
    if-ge v0, v1, :pc_15
    invoke-virtual {v2, v0}, LMutableVector;->get(I)Ljava/lang/Object;
    move-result-object v1
    invoke-interface {v3, v1}, LAction;->invoke(Ljava/lang/Object;)V
    add-int/lit8 v0, v0, 1
    goto :pc_1
    :pc_15
    .line 73
    return-void
.end method

.method private ensureRoom()V
    .registers 5
    .line 76
    iget v0, v4, LMutableVector;->size:I
    iget-object v1, v4, LMutableVector;->content:[Ljava/lang/Object;
    array-length v2, v1
    if-ge v0, v2, :pc_8
    return-void
    :pc_8
    .line 77
    mul-int/lit8 v2, v0, 2
    new-array v2, v2, [Ljava/lang/Object;
    .line 78
    const/4 v3, 0
    invoke-static {v1, v3, v2, v3, v0}, Ljava/lang/System;->arraycopy(Ljava/lang/Object;ILjava/lang/Object;II)V
    .line 79
    iput-object v2, v4, LMutableVector;->content:[Ljava/lang/Object;
    .line 80
    return-void
.end method

.class interface abstract LAlignment;
.super Ljava/lang/Object;
.source "Layouts.java"

.field public static final START:LAlignment;
.field public static final CENTER:LAlignment;

.method public abstract align(II)I
.end method

.method public static synthetic lambda$static$1(II)I
    .registers 2
    .line 21
    sub-int/2addr v1, v0
    div-int/lit8 v1, v1, 2
    return v1
.end method

.method public static synthetic lambda$static$0(II)I
    .registers 2
    .line 20
    const/4 v0, 0
    return v0
.end method

.method static constructor <clinit>()V
    .registers 1
    .line 20
    new-instance v0, LAlignment$$ExternalSyntheticLambda0;
    invoke-direct {v0}, LAlignment$$ExternalSyntheticLambda0;-><init>()V
    sput-object v0, LAlignment;->START:LAlignment;
    .line 21
    new-instance v0, LAlignment$$ExternalSyntheticLambda1;
    invoke-direct {v0}, LAlignment$$ExternalSyntheticLambda1;-><init>()V
    sput-object v0, LAlignment;->CENTER:LAlignment;
    return-void
.end method

.class public final synthetic LAlignment$$ExternalSyntheticLambda0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAlignment;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final align(II)I
    .registers 3
    invoke-static {v1, v2}, LAlignment;->lambda$static$0(II)I
    move-result v0
    return v0
.end method

.class public final synthetic LAlignment$$ExternalSyntheticLambda1;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAlignment;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final align(II)I
    .registers 3
    invoke-static {v1, v2}, LAlignment;->lambda$static$1(II)I
    move-result v0
    return v0
.end method

.class final enum LAxis$1;
.super LAxis;
.source "Layouts.java"

.annotation system Ldalvik/annotation/EnclosingClass;
    value = LAxis;
.end annotation

.annotation system Ldalvik/annotation/InnerClass;
    accessFlags = 16400
    name = null
.end annotation

.method private constructor <init>(Ljava/lang/String;I)V
    .registers 4
    .line 87
    const/4 v0, 0
    invoke-direct {v1, v2, v3, v0}, LAxis;-><init>(Ljava/lang/String;ILAxis-IA;)V
    return-void
.end method

.method along(LPlaceable;)I
    .registers 2
    .line 88
    invoke-interface {v1}, LPlaceable;->width()I
    move-result v0
    return v0
.end method

.method across(LPlaceable;)I
    .registers 2
    .line 89
    invoke-interface {v1}, LPlaceable;->height()I
    move-result v0
    return v0
.end method

.method remaining(LConstraints;I)LConstraints;
    .registers 3
    .line 90
    const/4 v0, 0
    invoke-virtual {v1, v2, v0}, LConstraints;->shrink(II)LConstraints;
    move-result-object v0
    return-object v0
.end method

.method move(LOffset;II)LOffset;
    .registers 4
    .line 91
    invoke-virtual {v1, v2, v3}, LOffset;->plus(II)LOffset;
    move-result-object v0
    return-object v0
.end method

.method synthetic constructor <init>(Ljava/lang/String;ILAxis$1-IA;)V
    .registers 4
    invoke-direct {v0, v1, v2}, LAxis$1;-><init>(Ljava/lang/String;I)V
    return-void
.end method

.class public final synthetic LAxis-IA;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.class final enum LAxis$2;
.super LAxis;
.source "Layouts.java"

.annotation system Ldalvik/annotation/EnclosingClass;
    value = LAxis;
.end annotation

.annotation system Ldalvik/annotation/InnerClass;
    accessFlags = 16400
    name = null
.end annotation

.method private constructor <init>(Ljava/lang/String;I)V
    .registers 4
    .line 93
    const/4 v0, 0
    invoke-direct {v1, v2, v3, v0}, LAxis;-><init>(Ljava/lang/String;ILAxis-IA;)V
    return-void
.end method

.method along(LPlaceable;)I
    .registers 2
    .line 94
    invoke-interface {v1}, LPlaceable;->height()I
    move-result v0
    return v0
.end method

.method across(LPlaceable;)I
    .registers 2
    .line 95
    invoke-interface {v1}, LPlaceable;->width()I
    move-result v0
    return v0
.end method

.method remaining(LConstraints;I)LConstraints;
    .registers 3
    .line 96
    const/4 v0, 0
    invoke-virtual {v1, v0, v2}, LConstraints;->shrink(II)LConstraints;
    move-result-object v0
    return-object v0
.end method

.method move(LOffset;II)LOffset;
    .registers 4
    .line 97
    invoke-virtual {v1, v3, v2}, LOffset;->plus(II)LOffset;
    move-result-object v0
    return-object v0
.end method

.method synthetic constructor <init>(Ljava/lang/String;ILAxis$2-IA;)V
    .registers 4
    invoke-direct {v0, v1, v2}, LAxis$2;-><init>(Ljava/lang/String;I)V
    return-void
.end method

.class abstract enum LAxis;
.super Ljava/lang/Enum;
.source "Layouts.java"

.annotation system Ldalvik/annotation/Signature;
    value = {"Ljava/lang/Enum<", "LAxis;", ">;"}
.end annotation

.annotation system Ldalvik/annotation/PermittedSubclasses;
    value = {LAxis$1;, LAxis$2;}
.end annotation

.field public static final enum HORIZONTAL:LAxis;
.field public static final enum VERTICAL:LAxis;
.field private static final synthetic $VALUES:[LAxis;

.method public static values()[LAxis;
    .registers 1
    .line 86
    sget-object v0, LAxis;->$VALUES:[LAxis;
    invoke-virtual {v0}, [LAxis;->clone()Ljava/lang/Object;
    move-result-object v0
    check-cast v0, [LAxis;
    return-object v0
.end method

.method public static valueOf(Ljava/lang/String;)LAxis;
    .registers 2
    .line 86
    const-class v0, LAxis;
    invoke-static {v0, v1}, Ljava/lang/Enum;->valueOf(Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/Enum;
    move-result-object v1
    check-cast v1, LAxis;
    return-object v1
.end method

.method private constructor <init>(Ljava/lang/String;I)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"()V"}
    .end annotation
    .registers 3
    .line 86
    invoke-direct {v0, v1, v2}, Ljava/lang/Enum;-><init>(Ljava/lang/String;I)V
    return-void
.end method

.method abstract along(LPlaceable;)I
.end method

.method abstract across(LPlaceable;)I
.end method

.method abstract remaining(LConstraints;I)LConstraints;
.end method

.method abstract move(LOffset;II)LOffset;
.end method

.method private static synthetic $values()[LAxis;
    .registers 2
    .line 86
    sget-object v0, LAxis;->HORIZONTAL:LAxis;
    sget-object v1, LAxis;->VERTICAL:LAxis;
    filled-new-array {v0, v1}, [LAxis;
    move-result-object v0
    return-object v0
.end method

.method static constructor <clinit>()V
    .registers 4
    .line 87
    new-instance v0, LAxis$1;
    const-string v1, "HORIZONTAL"
    const/4 v2, 0
    const/4 v3, 0
    invoke-direct {v0, v1, v2, v3}, LAxis$1;-><init>(Ljava/lang/String;ILAxis$1-IA;)V
    sput-object v0, LAxis;->HORIZONTAL:LAxis;
    .line 93
    new-instance v0, LAxis$2;
    const-string v1, "VERTICAL"
    const/4 v2, 1
    invoke-direct {v0, v1, v2, v3}, LAxis$2;-><init>(Ljava/lang/String;ILAxis$2-IA;)V
    sput-object v0, LAxis;->VERTICAL:LAxis;
    .line 86
    invoke-static {}, LAxis;->$values()[LAxis;
    move-result-object v0
    sput-object v0, LAxis;->$VALUES:[LAxis;
    return-void
.end method

.method synthetic constructor <init>(Ljava/lang/String;ILAxis-IA;)V
    .registers 4
    invoke-direct {v0, v1, v2}, LAxis;-><init>(Ljava/lang/String;I)V
    return-void
.end method

.class public final synthetic LAxis$1-IA;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.class public final synthetic LAxis$2-IA;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.class final LConstraints;
.super Lcom/android/tools/r8/RecordTag;
.source "Layouts.java"

.field private final minWidth:I
.field private final maxWidth:I
.field private final minHeight:I
.field private final maxHeight:I
.field static final UNBOUNDED:I = 1048576

.method constructor <init>(IIII)V
    .registers 5
    .line 32
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LConstraints;->minWidth:I
    iput v2, v0, LConstraints;->maxWidth:I
    iput v3, v0, LConstraints;->minHeight:I
    iput v4, v0, LConstraints;->maxHeight:I
    return-void
.end method

.method constrainWidth(I)I
    .registers 3
    .line 36
    iget v0, v1, LConstraints;->minWidth:I
    iget v1, v1, LConstraints;->maxWidth:I
    invoke-static {v2, v0, v1}, LIntrinsics;->coerceIn(III)I
    move-result v1
    return v1
.end method

.method constrainHeight(I)I
    .registers 3
    .line 40
    iget v0, v1, LConstraints;->minHeight:I
    iget v1, v1, LConstraints;->maxHeight:I
    invoke-static {v2, v0, v1}, LIntrinsics;->coerceIn(III)I
    move-result v1
    return v1
.end method

.method withWidth(I)LConstraints;
    .registers 5
    .line 44
    new-instance v0, LConstraints;
    invoke-virtual {v3, v4}, LConstraints;->constrainWidth(I)I
    move-result v1
    invoke-virtual {v3, v4}, LConstraints;->constrainWidth(I)I
    move-result v4
    iget v2, v3, LConstraints;->minHeight:I
    iget v3, v3, LConstraints;->maxHeight:I
    invoke-direct {v0, v1, v4, v2, v3}, LConstraints;-><init>(IIII)V
    return-object v0
.end method

.method withHeight(I)LConstraints;
    .registers 6
    .line 48
    new-instance v0, LConstraints;
    iget v1, v4, LConstraints;->minWidth:I
    iget v2, v4, LConstraints;->maxWidth:I
    invoke-virtual {v4, v5}, LConstraints;->constrainHeight(I)I
    move-result v3
    invoke-virtual {v4, v5}, LConstraints;->constrainHeight(I)I
    move-result v4
    invoke-direct {v0, v1, v2, v3, v4}, LConstraints;-><init>(IIII)V
    return-object v0
.end method

.method loosen()LConstraints;
    .registers 4
    .line 52
    new-instance v0, LConstraints;
    iget v1, v3, LConstraints;->maxWidth:I
    iget v3, v3, LConstraints;->maxHeight:I
    const/4 v2, 0
    invoke-direct {v0, v2, v1, v2, v3}, LConstraints;-><init>(IIII)V
    return-object v0
.end method

.method shrink(II)LConstraints;
    .registers 6
    .line 56
    new-instance v0, LConstraints;
    iget v1, v3, LConstraints;->minWidth:I
    invoke-static {v1, v4}, LConstraints;->less(II)I
    move-result v1
    iget v2, v3, LConstraints;->maxWidth:I
    invoke-static {v2, v4}, LConstraints;->less(II)I
    move-result v4
    iget v2, v3, LConstraints;->minHeight:I
    invoke-static {v2, v5}, LConstraints;->less(II)I
    move-result v2
    iget v3, v3, LConstraints;->maxHeight:I
    invoke-static {v3, v5}, LConstraints;->less(II)I
    move-result v3
    invoke-direct {v0, v1, v4, v2, v3}, LConstraints;-><init>(IIII)V
    return-object v0
.end method

.method layout(IILAction;)LMeasureResult;
    .annotation system Ldalvik/annotation/Signature;
        value = {"(II", "LAction<", "LOffset;", ">;)", "LMeasureResult;"}
    .end annotation
    .registers 5
    .line 60
    new-instance v0, LMeasureResult;
    invoke-virtual {v1, v2}, LConstraints;->constrainWidth(I)I
    move-result v2
    invoke-virtual {v1, v3}, LConstraints;->constrainHeight(I)I
    move-result v1
    invoke-direct {v0, v2, v1, v4}, LMeasureResult;-><init>(IILAction;)V
    return-object v0
.end method

.method public equals(Ljava/lang/Object;)Z
    .registers 4
    .line 67
    instance-of v0, v3, LConstraints;
    if-eqz v0, :pc_32
    .line 65
    check-cast v3, LConstraints;
    iget v0, v2, LConstraints;->minWidth:I
    iget v1, v3, LConstraints;->minWidth:I
    if-ne v0, v1, :pc_32
    iget v0, v2, LConstraints;->maxWidth:I
    iget v1, v3, LConstraints;->maxWidth:I
    if-ne v0, v1, :pc_32
    iget v0, v2, LConstraints;->minHeight:I
    iget v1, v3, LConstraints;->minHeight:I
    if-ne v0, v1, :pc_32
    iget v2, v2, LConstraints;->maxHeight:I
    iget v3, v3, LConstraints;->maxHeight:I
    if-ne v2, v3, :pc_32
    const/4 v2, 1
    goto :pc_33
    :pc_32
    const/4 v2, 0
    :pc_33
    return v2
.end method

.method private static less(II)I
    .registers 3
    .line 71
    const/4 v0, 0
    sub-int/2addr v1, v2
    invoke-static {v0, v1}, Ljava/lang/Math;->max(II)I
    move-result v1
    return v1
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 32
    invoke-direct {v2}, LConstraints;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LConstraints;
    const-string v1, "minWidth;maxWidth;minHeight;maxHeight"
    invoke-static {v2, v0, v1}, LConstraints$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 32
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LConstraints;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LConstraints$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public minWidth()I
    .registers 1
    .line 32
    iget v0, v0, LConstraints;->minWidth:I
    return v0
.end method

.method public maxWidth()I
    .registers 1
    .line 32
    iget v0, v0, LConstraints;->maxWidth:I
    return v0
.end method

.method public minHeight()I
    .registers 1
    .line 32
    iget v0, v0, LConstraints;->minHeight:I
    return v0
.end method

.method public maxHeight()I
    .registers 1
    .line 32
    iget v0, v0, LConstraints;->maxHeight:I
    return v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 4
    iget v0, v3, LConstraints;->minWidth:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    iget v1, v3, LConstraints;->maxWidth:I
    invoke-static {v1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    iget v2, v3, LConstraints;->minHeight:I
    invoke-static {v2}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v2
    iget v3, v3, LConstraints;->maxHeight:I
    invoke-static {v3}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v3
    filled-new-array {v0, v1, v2, v3}, [Ljava/lang/Object;
    move-result-object v3
    return-object v3
.end method

.class public abstract synthetic Lcom/android/tools/r8/RecordTag;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method protected synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.class public final synthetic LConstraints$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.class final LLayouts;
.super Ljava/lang/Object;
.source "Layouts.java"

.field static final ROW:LMeasurePolicy;
.field static final COLUMN:LMeasurePolicy;
.field static final BOX:LMeasurePolicy;
.field static final LEAF:LMeasurePolicy;

.method constructor <init>()V
    .registers 1
    .line 130
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method private static measureBox(LMutableVector;LConstraints;)LMeasureResult;
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LMutableVector<", "LLayoutNode;", ">;", "LConstraints;", ")", "LMeasureResult;"}
    .end annotation
    .registers 5
    .line 137
    new-instance v0, LLayouts$$ExternalSyntheticLambda3;
    invoke-direct {v0, v4}, LLayouts$$ExternalSyntheticLambda3;-><init>(LConstraints;)V
    invoke-virtual {v3, v0}, LMutableVector;->forEach(LAction;)V
    .line 138
    new-instance v0, LLayouts$$ExternalSyntheticLambda4;
    invoke-direct {v0}, LLayouts$$ExternalSyntheticLambda4;-><init>()V
    .line 139
    invoke-static {v3, v0}, LLayouts;->largest(LMutableVector;LFunction1;)I
    move-result v0
    new-instance v1, LLayouts$$ExternalSyntheticLambda5;
    invoke-direct {v1}, LLayouts$$ExternalSyntheticLambda5;-><init>()V
    .line 140
    invoke-static {v3, v1}, LLayouts;->largest(LMutableVector;LFunction1;)I
    move-result v1
    new-instance v2, LLayouts$$ExternalSyntheticLambda6;
    invoke-direct {v2, v3}, LLayouts$$ExternalSyntheticLambda6;-><init>(LMutableVector;)V
    .line 138
    invoke-virtual {v4, v0, v1, v2}, LConstraints;->layout(IILAction;)LMeasureResult;
    move-result-object v3
    return-object v3
.end method

.method private static largest(LMutableVector;LFunction1;)I
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LMutableVector<", "LLayoutNode;", ">;", "LFunction1<", "LPlaceable;", "Ljava/lang/Integer;", ">;)I"}
    .end annotation
    .registers 5
    .line 145
    const/4 v0, 0
    move v1, v0
    :pc_2
    .line 146
    invoke-virtual {v3}, LMutableVector;->size()I
    move-result v2
    if-ge v0, v2, :pc_35
    invoke-virtual {v3, v0}, LMutableVector;->get(I)Ljava/lang/Object;
    move-result-object v2
    check-cast v2, LLayoutNode;
    invoke-virtual {v2}, LLayoutNode;->placeable()LPlaceable;
    move-result-object v2
    invoke-interface {v4, v2}, LFunction1;->invoke(Ljava/lang/Object;)Ljava/lang/Object;
    move-result-object v2
    check-cast v2, Ljava/lang/Integer;
    invoke-virtual {v2}, Ljava/lang/Integer;->intValue()I
    move-result v2
    invoke-static {v1, v2}, Ljava/lang/Math;->max(II)I
    move-result v1
    add-int/lit8 v0, v0, 1
    goto :pc_2
    :pc_35
    .line 147
    return v1
.end method

.method static synthetic lambda$measureBox$4(LMutableVector;LOffset;)V
    .registers 3
    .line 141
    new-instance v0, LLayouts$$ExternalSyntheticLambda2;
    invoke-direct {v0, v2}, LLayouts$$ExternalSyntheticLambda2;-><init>(LOffset;)V
    invoke-virtual {v1, v0}, LMutableVector;->forEach(LAction;)V
    return-void
.end method

.method static synthetic lambda$measureBox$3(LOffset;LLayoutNode;)V
    .registers 2
    .line 141
    invoke-virtual {v1}, LLayoutNode;->placeable()LPlaceable;
    move-result-object v1
    invoke-interface {v1, v0}, LPlaceable;->placeAt(LOffset;)V
    return-void
.end method

.method static synthetic lambda$measureBox$2(LConstraints;LLayoutNode;)V
    .registers 2
    .line 137
    invoke-virtual {v0}, LConstraints;->loosen()LConstraints;
    move-result-object v0
    invoke-virtual {v1, v0}, LLayoutNode;->measure(LConstraints;)LPlaceable;
    return-void
.end method

.method static synthetic lambda$static$1(LMutableVector;LConstraints;)LMeasureResult;
    .registers 3
    .line 134
    new-instance v1, LLayouts$$ExternalSyntheticLambda7;
    invoke-direct {v1}, LLayouts$$ExternalSyntheticLambda7;-><init>()V
    const/4 v0, 0
    invoke-virtual {v2, v0, v0, v1}, LConstraints;->layout(IILAction;)LMeasureResult;
    move-result-object v1
    return-object v1
.end method

.method static synthetic lambda$static$0(LOffset;)V
    .registers 1
    .line 134
    return-void
.end method

.method static constructor <clinit>()V
    .registers 4
    .line 131
    new-instance v0, LLinear;
    sget-object v1, LAxis;->HORIZONTAL:LAxis;
    const/16 v2, 8
    sget-object v3, LAlignment;->CENTER:LAlignment;
    invoke-direct {v0, v1, v2, v3}, LLinear;-><init>(LAxis;ILAlignment;)V
    sput-object v0, LLayouts;->ROW:LMeasurePolicy;
    .line 132
    new-instance v0, LLinear;
    sget-object v1, LAxis;->VERTICAL:LAxis;
    const/4 v2, 4
    sget-object v3, LAlignment;->START:LAlignment;
    invoke-direct {v0, v1, v2, v3}, LLinear;-><init>(LAxis;ILAlignment;)V
    sput-object v0, LLayouts;->COLUMN:LMeasurePolicy;
    .line 133
    new-instance v0, LLayouts$$ExternalSyntheticLambda0;
    invoke-direct {v0}, LLayouts$$ExternalSyntheticLambda0;-><init>()V
    sput-object v0, LLayouts;->BOX:LMeasurePolicy;
    .line 134
    new-instance v0, LLayouts$$ExternalSyntheticLambda1;
    invoke-direct {v0}, LLayouts$$ExternalSyntheticLambda1;-><init>()V
    sput-object v0, LLayouts;->LEAF:LMeasurePolicy;
    return-void
.end method

.method public static synthetic $r8$lambda$mB4eELcw6Yf5ulYPyVfC9jmUCuo(LMutableVector;LConstraints;)LMeasureResult;
    .registers 2
    invoke-static {v0, v1}, LLayouts;->measureBox(LMutableVector;LConstraints;)LMeasureResult;
    move-result-object v0
    return-object v0
.end method

.class public final synthetic LLayouts$$ExternalSyntheticLambda3;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LConstraints;

.method public synthetic constructor <init>(LConstraints;)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LLayouts$$ExternalSyntheticLambda3;->f$0:LConstraints;
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget-object v0, v0, LLayouts$$ExternalSyntheticLambda3;->f$0:LConstraints;
    check-cast v1, LLayoutNode;
    invoke-static {v0, v1}, LLayouts;->lambda$measureBox$2(LConstraints;LLayoutNode;)V
    return-void
.end method

.class public final synthetic LLayouts$$ExternalSyntheticLambda4;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LFunction1;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)Ljava/lang/Object;
    .registers 2
    check-cast v1, LPlaceable;
    invoke-interface {v1}, LPlaceable;->width()I
    move-result v0
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    return-object v0
.end method

.class public final synthetic LLayouts$$ExternalSyntheticLambda5;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LFunction1;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)Ljava/lang/Object;
    .registers 2
    check-cast v1, LPlaceable;
    invoke-interface {v1}, LPlaceable;->height()I
    move-result v0
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    return-object v0
.end method

.class public final synthetic LLayouts$$ExternalSyntheticLambda6;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LMutableVector;

.method public synthetic constructor <init>(LMutableVector;)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LLayouts$$ExternalSyntheticLambda6;->f$0:LMutableVector;
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget-object v0, v0, LLayouts$$ExternalSyntheticLambda6;->f$0:LMutableVector;
    check-cast v1, LOffset;
    invoke-static {v0, v1}, LLayouts;->lambda$measureBox$4(LMutableVector;LOffset;)V
    return-void
.end method

.class public final synthetic LLayouts$$ExternalSyntheticLambda2;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LOffset;

.method public synthetic constructor <init>(LOffset;)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LLayouts$$ExternalSyntheticLambda2;->f$0:LOffset;
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget-object v0, v0, LLayouts$$ExternalSyntheticLambda2;->f$0:LOffset;
    check-cast v1, LLayoutNode;
    invoke-static {v0, v1}, LLayouts;->lambda$measureBox$3(LOffset;LLayoutNode;)V
    return-void
.end method

.class public final synthetic LLayouts$$ExternalSyntheticLambda7;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    check-cast v1, LOffset;
    invoke-static {v1}, LLayouts;->lambda$static$0(LOffset;)V
    return-void
.end method

.class public final synthetic LLayouts$$ExternalSyntheticLambda0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LMeasurePolicy;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final measure(LMutableVector;LConstraints;)LMeasureResult;
    .registers 3
    invoke-static {v1, v2}, LLayouts;->$r8$lambda$mB4eELcw6Yf5ulYPyVfC9jmUCuo(LMutableVector;LConstraints;)LMeasureResult;
    move-result-object v0
    return-object v0
.end method

.class public final synthetic LLayouts$$ExternalSyntheticLambda1;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LMeasurePolicy;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final measure(LMutableVector;LConstraints;)LMeasureResult;
    .registers 3
    invoke-static {v1, v2}, LLayouts;->lambda$static$1(LMutableVector;LConstraints;)LMeasureResult;
    move-result-object v0
    return-object v0
.end method

.class final LLinear;
.super Lcom/android/tools/r8/RecordTag;
.source "Layouts.java"
.implements LMeasurePolicy;

.field private final axis:LAxis;
.field private final spacing:I
.field private final alignment:LAlignment;

.method constructor <init>(LAxis;ILAlignment;)V
    .registers 4
    .line 106
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput-object v1, v0, LLinear;->axis:LAxis;
    iput v2, v0, LLinear;->spacing:I
    iput-object v3, v0, LLinear;->alignment:LAlignment;
    return-void
.end method

.method public measure(LMutableVector;LConstraints;)LMeasureResult;
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LMutableVector<", "LLayoutNode;", ">;", "LConstraints;", ")", "LMeasureResult;"}
    .end annotation
    .registers 10
    .line 108
    const/4 v0, 0
    move v1, v0
    move v2, v0
    move v3, v0
    :pc_4
    .line 110
    invoke-virtual {v8}, LMutableVector;->size()I
    move-result v4
    if-ge v1, v4, :pc_53
    .line 111
    invoke-virtual {v8, v1}, LMutableVector;->get(I)Ljava/lang/Object;
    move-result-object v4
    check-cast v4, LLayoutNode;
    iget-object v5, v7, LLinear;->axis:LAxis;
    invoke-virtual {v9}, LConstraints;->loosen()LConstraints;
    move-result-object v6
    invoke-virtual {v5, v6, v3}, LAxis;->remaining(LConstraints;I)LConstraints;
    move-result-object v5
    invoke-virtual {v4, v5}, LLayoutNode;->measure(LConstraints;)LPlaceable;
    move-result-object v4
    .line 112
    iget-object v5, v7, LLinear;->axis:LAxis;
    invoke-virtual {v5, v4}, LAxis;->along(LPlaceable;)I
    move-result v5
    iget v6, v7, LLinear;->spacing:I
    add-int/2addr v5, v6
    add-int/2addr v3, v5
    .line 113
    iget-object v5, v7, LLinear;->axis:LAxis;
    invoke-virtual {v5, v4}, LAxis;->across(LPlaceable;)I
    move-result v4
    invoke-static {v2, v4}, Ljava/lang/Math;->max(II)I
    move-result v2
    .line 110
    add-int/lit8 v1, v1, 1
    goto :pc_4
    :pc_53
    .line 116
    iget-object v1, v7, LLinear;->axis:LAxis;
    new-instance v4, LOffset;
    invoke-direct {v4, v0, v0}, LOffset;-><init>(II)V
    iget v0, v7, LLinear;->spacing:I
    sub-int/2addr v3, v0
    invoke-virtual {v1, v4, v3, v2}, LAxis;->move(LOffset;II)LOffset;
    move-result-object v0
    .line 117
    invoke-virtual {v0}, LOffset;->x()I
    move-result v1
    invoke-virtual {v0}, LOffset;->y()I
    move-result v0
    new-instance v3, LLinear$$ExternalSyntheticLambda2;
    invoke-direct {v3, v7, v8, v2}, LLinear$$ExternalSyntheticLambda2;-><init>(LLinear;LMutableVector;I)V
    invoke-virtual {v9, v1, v0, v3}, LConstraints;->layout(IILAction;)LMeasureResult;
    move-result-object v7
    return-object v7
.end method

.method private place(LMutableVector;LOffset;I)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LMutableVector<", "LLayoutNode;", ">;", "LOffset;", "I)V"}
    .end annotation
    .registers 10
    .line 121
    const/4 v0, 0
    move v1, v0
    :pc_2
    .line 122
    invoke-virtual {v7}, LMutableVector;->size()I
    move-result v2
    if-ge v0, v2, :pc_50
    .line 123
    invoke-virtual {v7, v0}, LMutableVector;->get(I)Ljava/lang/Object;
    move-result-object v2
    check-cast v2, LLayoutNode;
    invoke-virtual {v2}, LLayoutNode;->placeable()LPlaceable;
    move-result-object v2
    .line 124
    iget-object v3, v6, LLinear;->axis:LAxis;
    iget-object v4, v6, LLinear;->alignment:LAlignment;
    invoke-virtual {v3, v2}, LAxis;->across(LPlaceable;)I
    move-result v5
    invoke-interface {v4, v5, v9}, LAlignment;->align(II)I
    move-result v4
    invoke-virtual {v3, v8, v1, v4}, LAxis;->move(LOffset;II)LOffset;
    move-result-object v3
    invoke-interface {v2, v3}, LPlaceable;->placeAt(LOffset;)V
    .line 125
    iget-object v3, v6, LLinear;->axis:LAxis;
    invoke-virtual {v3, v2}, LAxis;->along(LPlaceable;)I
    move-result v2
    iget v3, v6, LLinear;->spacing:I
    add-int/2addr v2, v3
    add-int/2addr v1, v2
    .line 122
    add-int/lit8 v0, v0, 1
    goto :pc_2
    :pc_50
    .line 127
    return-void
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 106
    invoke-direct {v2}, LLinear;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LLinear;
    const-string v1, "axis;spacing;alignment"
    invoke-static {v2, v0, v1}, LLinear$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 106
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LLinear;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LLinear$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 106
    invoke-direct {v0, v1}, LLinear;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public axis()LAxis;
    .registers 1
    .line 106
    iget-object v0, v0, LLinear;->axis:LAxis;
    return-object v0
.end method

.method public spacing()I
    .registers 1
    .line 106
    iget v0, v0, LLinear;->spacing:I
    return v0
.end method

.method public alignment()LAlignment;
    .registers 1
    .line 106
    iget-object v0, v0, LLinear;->alignment:LAlignment;
    return-object v0
.end method

.method private synthetic lambda$measure$0(LMutableVector;ILOffset;)V
    .registers 4
    .line 117
    invoke-direct {v0, v1, v3, v2}, LLinear;->place(LMutableVector;LOffset;I)V
    return-void
.end method

.method public static synthetic $r8$lambda$BUMJ9UODlRtBwdZEN9g3UordlK8(LLinear;LMutableVector;ILOffset;)V
    .registers 4
    invoke-direct {v0, v1, v2, v3}, LLinear;->lambda$measure$0(LMutableVector;ILOffset;)V
    return-void
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 3
    iget-object v0, v2, LLinear;->axis:LAxis;
    iget v1, v2, LLinear;->spacing:I
    invoke-static {v1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    iget-object v2, v2, LLinear;->alignment:LAlignment;
    filled-new-array {v0, v1, v2}, [Ljava/lang/Object;
    move-result-object v2
    return-object v2
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LLinear;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LLinear;
    invoke-direct {v4}, LLinear;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LLinear$$ExternalSyntheticLambda2;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LLinear;
.field public final synthetic f$1:LMutableVector;
.field public final synthetic f$2:I

.method public synthetic constructor <init>(LLinear;LMutableVector;I)V
    .registers 4
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LLinear$$ExternalSyntheticLambda2;->f$0:LLinear;
    iput-object v2, v0, LLinear$$ExternalSyntheticLambda2;->f$1:LMutableVector;
    iput v3, v0, LLinear$$ExternalSyntheticLambda2;->f$2:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 4
    iget-object v0, v2, LLinear$$ExternalSyntheticLambda2;->f$0:LLinear;
    iget-object v1, v2, LLinear$$ExternalSyntheticLambda2;->f$1:LMutableVector;
    iget v2, v2, LLinear$$ExternalSyntheticLambda2;->f$2:I
    check-cast v3, LOffset;
    invoke-static {v0, v1, v2, v3}, LLinear;->$r8$lambda$BUMJ9UODlRtBwdZEN9g3UordlK8(LLinear;LMutableVector;ILOffset;)V
    return-void
.end method

.class public final synthetic LLinear$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.class interface abstract LMeasurable;
.super Ljava/lang/Object;
.source "Layouts.java"

.method public abstract measure(LConstraints;)LPlaceable;
.end method

.class interface abstract LMeasurePolicy;
.super Ljava/lang/Object;
.source "Layouts.java"

.method public abstract measure(LMutableVector;LConstraints;)LMeasureResult;
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LMutableVector<", "LLayoutNode;", ">;", "LConstraints;", ")", "LMeasureResult;"}
    .end annotation
.end method

.class final LMeasureResult;
.super Lcom/android/tools/r8/RecordTag;
.source "Layouts.java"

.field private final width:I
.field private final height:I
.field private final placement:LAction;
    .annotation system Ldalvik/annotation/Signature;
        value = {"LAction<", "LOffset;", ">;"}
    .end annotation
.end field

.method constructor <init>(IILAction;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(II", "LAction<", "LOffset;", ">;)V"}
    .end annotation
    .registers 4
    .line 75
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LMeasureResult;->width:I
    iput v2, v0, LMeasureResult;->height:I
    iput-object v3, v0, LMeasureResult;->placement:LAction;
    return-void
.end method

.method static around(LPlaceable;)LMeasureResult;
    .registers 5
    .line 77
    new-instance v0, LMeasureResult;
    invoke-interface {v4}, LPlaceable;->width()I
    move-result v1
    invoke-interface {v4}, LPlaceable;->height()I
    move-result v2
    invoke-static {v4}, Ljava/util/Objects;->requireNonNull(Ljava/lang/Object;)Ljava/lang/Object;
    new-instance v3, LMeasureResult$$ExternalSyntheticLambda2;
    invoke-direct {v3, v4}, LMeasureResult$$ExternalSyntheticLambda2;-><init>(LPlaceable;)V
    invoke-direct {v0, v1, v2, v3}, LMeasureResult;-><init>(IILAction;)V
    return-object v0
.end method

.method placeChildren(LOffset;)V
    .registers 2
    .line 81
    iget-object v0, v0, LMeasureResult;->placement:LAction;
    invoke-interface {v0, v1}, LAction;->invoke(Ljava/lang/Object;)V
    .line 82
    return-void
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 75
    invoke-direct {v2}, LMeasureResult;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LMeasureResult;
    const-string v1, "width;height;placement"
    invoke-static {v2, v0, v1}, LMeasureResult$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 75
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LMeasureResult;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LMeasureResult$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 75
    invoke-direct {v0, v1}, LMeasureResult;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public width()I
    .registers 1
    .line 75
    iget v0, v0, LMeasureResult;->width:I
    return v0
.end method

.method public height()I
    .registers 1
    .line 75
    iget v0, v0, LMeasureResult;->height:I
    return v0
.end method

.method public placement()LAction;
    .annotation system Ldalvik/annotation/Signature;
        value = {"()", "LAction<", "LOffset;", ">;"}
    .end annotation
    .registers 1
    .line 75
    iget-object v0, v0, LMeasureResult;->placement:LAction;
    return-object v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 3
    iget v0, v2, LMeasureResult;->width:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    iget v1, v2, LMeasureResult;->height:I
    invoke-static {v1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    iget-object v2, v2, LMeasureResult;->placement:LAction;
    filled-new-array {v0, v1, v2}, [Ljava/lang/Object;
    move-result-object v2
    return-object v2
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LMeasureResult;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LMeasureResult;
    invoke-direct {v4}, LMeasureResult;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LMeasureResult$$ExternalSyntheticLambda2;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LPlaceable;

.method public synthetic constructor <init>(LPlaceable;)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LMeasureResult$$ExternalSyntheticLambda2;->f$0:LPlaceable;
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget-object v0, v0, LMeasureResult$$ExternalSyntheticLambda2;->f$0:LPlaceable;
    check-cast v1, LOffset;
    invoke-interface {v0, v1}, LPlaceable;->placeAt(LOffset;)V
    return-void
.end method

.class public final synthetic LMeasureResult$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.class final LOffset;
.super Lcom/android/tools/r8/RecordTag;
.source "Layouts.java"

.field private final x:I
.field private final y:I

.method constructor <init>(II)V
    .registers 3
    .line 26
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LOffset;->x:I
    iput v2, v0, LOffset;->y:I
    return-void
.end method

.method plus(II)LOffset;
    .registers 5
    .line 28
    new-instance v0, LOffset;
    iget v1, v2, LOffset;->x:I
    add-int/2addr v1, v3
    iget v2, v2, LOffset;->y:I
    add-int/2addr v2, v4
    invoke-direct {v0, v1, v2}, LOffset;-><init>(II)V
    return-object v0
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 26
    invoke-direct {v2}, LOffset;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LOffset;
    const-string v1, "x;y"
    invoke-static {v2, v0, v1}, LOffset$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 26
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LOffset;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LOffset$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 26
    invoke-direct {v0, v1}, LOffset;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public x()I
    .registers 1
    .line 26
    iget v0, v0, LOffset;->x:I
    return v0
.end method

.method public y()I
    .registers 1
    .line 26
    iget v0, v0, LOffset;->y:I
    return v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 2
    iget v0, v1, LOffset;->x:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    iget v1, v1, LOffset;->y:I
    invoke-static {v1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    filled-new-array {v0, v1}, [Ljava/lang/Object;
    move-result-object v1
    return-object v1
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LOffset;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LOffset;
    invoke-direct {v4}, LOffset;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LOffset$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.class interface abstract LPlaceable;
.super Ljava/lang/Object;
.source "Layouts.java"

.method public abstract width()I
.end method

.method public abstract height()I
.end method

.method public abstract placeAt(LOffset;)V
.end method

.class final LAlpha;
.super Lcom/android/tools/r8/RecordTag;
.source "Modifier.java"
.implements LDrawModifier;

.field private final percent:I

.method constructor <init>(I)V
    .registers 2
    .line 118
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LAlpha;->percent:I
    return-void
.end method

.method public draw(LDrawScope;)V
    .registers 3
    .line 120
    iget v1, v1, LAlpha;->percent:I
    new-instance v0, LAlpha$$ExternalSyntheticLambda2;
    invoke-direct {v0}, LAlpha$$ExternalSyntheticLambda2;-><init>()V
    invoke-virtual {v2, v1, v0}, LDrawScope;->withAlpha(ILAction;)V
    .line 121
    return-void
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 118
    invoke-direct {v2}, LAlpha;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LAlpha;
    const-string v1, "percent"
    invoke-static {v2, v0, v1}, LAlpha$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 118
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LAlpha;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LAlpha$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 118
    invoke-direct {v0, v1}, LAlpha;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public percent()I
    .registers 1
    .line 118
    iget v0, v0, LAlpha;->percent:I
    return v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 1
    iget v0, v0, LAlpha;->percent:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    filled-new-array {v0}, [Ljava/lang/Object;
    move-result-object v0
    return-object v0
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LAlpha;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LAlpha;
    invoke-direct {v4}, LAlpha;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LAlpha$$ExternalSyntheticLambda2;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    check-cast v1, LDrawScope;
    invoke-virtual {v1}, LDrawScope;->drawContent()V
    return-void
.end method

.class public final synthetic LAlpha$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.class final LBackground;
.super Lcom/android/tools/r8/RecordTag;
.source "Modifier.java"
.implements LDrawModifier;

.field private final color:I
.field private final shape:LShape;

.method constructor <init>(ILShape;)V
    .registers 3
    .line 104
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LBackground;->color:I
    iput-object v2, v0, LBackground;->shape:LShape;
    return-void
.end method

.method public draw(LDrawScope;)V
    .registers 3
    .line 106
    iget-object v0, v1, LBackground;->shape:LShape;
    iget v1, v1, LBackground;->color:I
    invoke-virtual {v2, v0, v1}, LDrawScope;->fill(LShape;I)V
    .line 107
    invoke-virtual {v2}, LDrawScope;->drawContent()V
    .line 108
    return-void
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 104
    invoke-direct {v2}, LBackground;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LBackground;
    const-string v1, "color;shape"
    invoke-static {v2, v0, v1}, LBackground$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 104
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LBackground;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LBackground$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 104
    invoke-direct {v0, v1}, LBackground;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public color()I
    .registers 1
    .line 104
    iget v0, v0, LBackground;->color:I
    return v0
.end method

.method public shape()LShape;
    .registers 1
    .line 104
    iget-object v0, v0, LBackground;->shape:LShape;
    return-object v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 2
    iget v0, v1, LBackground;->color:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    iget-object v1, v1, LBackground;->shape:LShape;
    filled-new-array {v0, v1}, [Ljava/lang/Object;
    move-result-object v1
    return-object v1
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LBackground;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LBackground;
    invoke-direct {v4}, LBackground;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LBackground$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.class final LBorder;
.super Lcom/android/tools/r8/RecordTag;
.source "Modifier.java"
.implements LDrawModifier;

.field private final color:I
.field private final shape:LShape;

.method constructor <init>(ILShape;)V
    .registers 3
    .line 111
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LBorder;->color:I
    iput-object v2, v0, LBorder;->shape:LShape;
    return-void
.end method

.method public draw(LDrawScope;)V
    .registers 3
    .line 113
    invoke-virtual {v2}, LDrawScope;->drawContent()V
    .line 114
    iget-object v0, v1, LBorder;->shape:LShape;
    iget v1, v1, LBorder;->color:I
    invoke-virtual {v2, v0, v1}, LDrawScope;->stroke(LShape;I)V
    .line 115
    return-void
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 111
    invoke-direct {v2}, LBorder;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LBorder;
    const-string v1, "color;shape"
    invoke-static {v2, v0, v1}, LBorder$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 111
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LBorder;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LBorder$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 111
    invoke-direct {v0, v1}, LBorder;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public color()I
    .registers 1
    .line 111
    iget v0, v0, LBorder;->color:I
    return v0
.end method

.method public shape()LShape;
    .registers 1
    .line 111
    iget-object v0, v0, LBorder;->shape:LShape;
    return-object v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 2
    iget v0, v1, LBorder;->color:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    iget-object v1, v1, LBorder;->shape:LShape;
    filled-new-array {v0, v1}, [Ljava/lang/Object;
    move-result-object v1
    return-object v1
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LBorder;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LBorder;
    invoke-direct {v4}, LBorder;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LBorder$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.class final LDrawBehind;
.super Lcom/android/tools/r8/RecordTag;
.source "Modifier.java"
.implements LDrawModifier;

.field private final onDraw:LAction;
    .annotation system Ldalvik/annotation/Signature;
        value = {"LAction<", "LDrawScope;", ">;"}
    .end annotation
.end field

.method constructor <init>(LAction;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LAction<", "LDrawScope;", ">;)V"}
    .end annotation
    .registers 2
    .line 124
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput-object v1, v0, LDrawBehind;->onDraw:LAction;
    return-void
.end method

.method public draw(LDrawScope;)V
    .registers 2
    .line 126
    iget-object v0, v0, LDrawBehind;->onDraw:LAction;
    invoke-interface {v0, v1}, LAction;->invoke(Ljava/lang/Object;)V
    .line 127
    invoke-virtual {v1}, LDrawScope;->drawContent()V
    .line 128
    return-void
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 124
    invoke-direct {v2}, LDrawBehind;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LDrawBehind;
    const-string v1, "onDraw"
    invoke-static {v2, v0, v1}, LDrawBehind$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 124
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LDrawBehind;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LDrawBehind$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 124
    invoke-direct {v0, v1}, LDrawBehind;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public onDraw()LAction;
    .annotation system Ldalvik/annotation/Signature;
        value = {"()", "LAction<", "LDrawScope;", ">;"}
    .end annotation
    .registers 1
    .line 124
    iget-object v0, v0, LDrawBehind;->onDraw:LAction;
    return-object v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 1
    iget-object v0, v0, LDrawBehind;->onDraw:LAction;
    filled-new-array {v0}, [Ljava/lang/Object;
    move-result-object v0
    return-object v0
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LDrawBehind;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LDrawBehind;
    invoke-direct {v4}, LDrawBehind;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LDrawBehind$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.class interface abstract LDrawModifier;
.super Ljava/lang/Object;
.source "Modifier.java"
.implements LModifier;

.method public abstract draw(LDrawScope;)V
.end method

.method public wrap(LCoordinator;)LCoordinator;
    .registers 3
    .line 78
    new-instance v0, LDrawCoordinator;
    invoke-direct {v0, v1, v2}, LDrawCoordinator;-><init>(LDrawModifier;LCoordinator;)V
    return-object v0
.end method

.class final LFillWidth;
.super Lcom/android/tools/r8/RecordTag;
.source "Modifier.java"
.implements LLayoutModifier;

.field private final percent:I

.method constructor <init>(I)V
    .registers 2
    .line 98
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LFillWidth;->percent:I
    return-void
.end method

.method public measure(LMeasurable;LConstraints;)LMeasureResult;
    .registers 4
    .line 100
    invoke-virtual {v3}, LConstraints;->maxWidth()I
    move-result v0
    iget v1, v1, LFillWidth;->percent:I
    mul-int/2addr v0, v1
    div-int/lit8 v0, v0, 100
    invoke-virtual {v3, v0}, LConstraints;->withWidth(I)LConstraints;
    move-result-object v1
    invoke-interface {v2, v1}, LMeasurable;->measure(LConstraints;)LPlaceable;
    move-result-object v1
    invoke-static {v1}, LMeasureResult;->around(LPlaceable;)LMeasureResult;
    move-result-object v1
    return-object v1
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 98
    invoke-direct {v2}, LFillWidth;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LFillWidth;
    const-string v1, "percent"
    invoke-static {v2, v0, v1}, LFillWidth$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 98
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LFillWidth;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LFillWidth$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 98
    invoke-direct {v0, v1}, LFillWidth;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public percent()I
    .registers 1
    .line 98
    iget v0, v0, LFillWidth;->percent:I
    return v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 1
    iget v0, v0, LFillWidth;->percent:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    filled-new-array {v0}, [Ljava/lang/Object;
    move-result-object v0
    return-object v0
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LFillWidth;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LFillWidth;
    invoke-direct {v4}, LFillWidth;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LFillWidth$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.class interface abstract LLayoutModifier;
.super Ljava/lang/Object;
.source "Modifier.java"
.implements LModifier;

.method public abstract measure(LMeasurable;LConstraints;)LMeasureResult;
.end method

.method public wrap(LCoordinator;)LCoordinator;
    .registers 3
    .line 70
    new-instance v0, LLayoutCoordinator;
    invoke-direct {v0, v1, v2}, LLayoutCoordinator;-><init>(LLayoutModifier;LCoordinator;)V
    return-object v0
.end method

.class public final LModifier$Combined;
.super Lcom/android/tools/r8/RecordTag;
.source "Modifier.java"
.implements LModifier;

.annotation system Ldalvik/annotation/EnclosingClass;
    value = LModifier;
.end annotation

.annotation system Ldalvik/annotation/InnerClass;
    accessFlags = 25
    name = "Combined"
.end annotation

.field private final first:LModifier;
.field private final second:LModifier;

.method public constructor <init>(LModifier;LModifier;)V
    .registers 3
    .line 59
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput-object v1, v0, LModifier$Combined;->first:LModifier;
    iput-object v2, v0, LModifier$Combined;->second:LModifier;
    return-void
.end method

.method public wrap(LCoordinator;)LCoordinator;
    .registers 3
    .line 61
    iget-object v0, v1, LModifier$Combined;->first:LModifier;
    iget-object v1, v1, LModifier$Combined;->second:LModifier;
    invoke-interface {v1, v2}, LModifier;->wrap(LCoordinator;)LCoordinator;
    move-result-object v1
    invoke-interface {v0, v1}, LModifier;->wrap(LCoordinator;)LCoordinator;
    move-result-object v1
    return-object v1
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 59
    invoke-direct {v2}, LModifier$Combined;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LModifier$Combined;
    const-string v1, "first;second"
    invoke-static {v2, v0, v1}, LModifier$Combined$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 59
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LModifier$Combined;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LModifier$Combined$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 59
    invoke-direct {v0, v1}, LModifier$Combined;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public first()LModifier;
    .registers 1
    .line 59
    iget-object v0, v0, LModifier$Combined;->first:LModifier;
    return-object v0
.end method

.method public second()LModifier;
    .registers 1
    .line 59
    iget-object v0, v0, LModifier$Combined;->second:LModifier;
    return-object v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 2
    iget-object v0, v1, LModifier$Combined;->first:LModifier;
    iget-object v1, v1, LModifier$Combined;->second:LModifier;
    filled-new-array {v0, v1}, [Ljava/lang/Object;
    move-result-object v1
    return-object v1
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LModifier$Combined;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LModifier$Combined;
    invoke-direct {v4}, LModifier$Combined;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LModifier$Combined$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.class public final LModifier$Empty;
.super Lcom/android/tools/r8/RecordTag;
.source "Modifier.java"
.implements LModifier;

.annotation system Ldalvik/annotation/EnclosingClass;
    value = LModifier;
.end annotation

.annotation system Ldalvik/annotation/InnerClass;
    accessFlags = 25
    name = "Empty"
.end annotation

.method public constructor <init>()V
    .registers 1
    .line 49
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    return-void
.end method

.method public wrap(LCoordinator;)LCoordinator;
    .registers 2
    .line 51
    return-object v1
.end method

.method public then(LModifier;)LModifier;
    .registers 2
    .line 55
    return-object v1
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 49
    invoke-direct {v2}, LModifier$Empty;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LModifier$Empty;
    const-string v1, ""
    invoke-static {v2, v0, v1}, LModifier$Combined$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 49
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LModifier$Empty;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LModifier$Combined$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 49
    invoke-direct {v0, v1}, LModifier$Empty;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 1
    const/4 v0, 0
    new-array v0, v0, [Ljava/lang/Object;
    return-object v0
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LModifier$Empty;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LModifier$Empty;
    invoke-direct {v4}, LModifier$Empty;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class interface abstract LModifier;
.super Ljava/lang/Object;
.source "Modifier.java"

.annotation system Ldalvik/annotation/MemberClasses;
    value = {LModifier$Combined;, LModifier$Empty;}
.end annotation

.field public static final NONE:LModifier;

.method public abstract wrap(LCoordinator;)LCoordinator;
.end method

.method public then(LModifier;)LModifier;
    .registers 3
    .line 10
    new-instance v0, LModifier$Combined;
    invoke-direct {v0, v1, v2}, LModifier$Combined;-><init>(LModifier;LModifier;)V
    return-object v0
.end method

.method public padding(I)LModifier;
    .registers 2
    .line 14
    invoke-interface {v0, v1, v1}, LModifier;->padding(II)LModifier;
    move-result-object v0
    return-object v0
.end method

.method public padding(II)LModifier;
    .registers 4
    .line 18
    new-instance v0, LPadding;
    invoke-direct {v0, v2, v3}, LPadding;-><init>(II)V
    invoke-interface {v1, v0}, LModifier;->then(LModifier;)LModifier;
    move-result-object v1
    return-object v1
.end method

.method public size(II)LModifier;
    .registers 4
    .line 22
    new-instance v0, LSize;
    invoke-direct {v0, v2, v3}, LSize;-><init>(II)V
    invoke-interface {v1, v0}, LModifier;->then(LModifier;)LModifier;
    move-result-object v1
    return-object v1
.end method

.method public fillMaxWidth()LModifier;
    .registers 3
    .line 26
    new-instance v0, LFillWidth;
    const/16 v1, 100
    invoke-direct {v0, v1}, LFillWidth;-><init>(I)V
    invoke-interface {v2, v0}, LModifier;->then(LModifier;)LModifier;
    move-result-object v2
    return-object v2
.end method

.method public fillWidth(I)LModifier;
    .registers 3
    .line 30
    new-instance v0, LFillWidth;
    invoke-direct {v0, v2}, LFillWidth;-><init>(I)V
    invoke-interface {v1, v0}, LModifier;->then(LModifier;)LModifier;
    move-result-object v1
    return-object v1
.end method

.method public background(ILShape;)LModifier;
    .registers 4
    .line 34
    new-instance v0, LBackground;
    invoke-direct {v0, v2, v3}, LBackground;-><init>(ILShape;)V
    invoke-interface {v1, v0}, LModifier;->then(LModifier;)LModifier;
    move-result-object v1
    return-object v1
.end method

.method public border(ILShape;)LModifier;
    .registers 4
    .line 38
    new-instance v0, LBorder;
    invoke-direct {v0, v2, v3}, LBorder;-><init>(ILShape;)V
    invoke-interface {v1, v0}, LModifier;->then(LModifier;)LModifier;
    move-result-object v1
    return-object v1
.end method

.method public alpha(I)LModifier;
    .registers 3
    .line 42
    new-instance v0, LAlpha;
    invoke-direct {v0, v2}, LAlpha;-><init>(I)V
    invoke-interface {v1, v0}, LModifier;->then(LModifier;)LModifier;
    move-result-object v1
    return-object v1
.end method

.method public drawBehind(LAction;)LModifier;
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LAction<", "LDrawScope;", ">;)", "LModifier;"}
    .end annotation
    .registers 3
    .line 46
    new-instance v0, LDrawBehind;
    invoke-direct {v0, v2}, LDrawBehind;-><init>(LAction;)V
    invoke-interface {v1, v0}, LModifier;->then(LModifier;)LModifier;
    move-result-object v1
    return-object v1
.end method

.method static constructor <clinit>()V
    .registers 1
    .line 4
    new-instance v0, LModifier$Empty;
    invoke-direct {v0}, LModifier$Empty;-><init>()V
    sput-object v0, LModifier;->NONE:LModifier;
    return-void
.end method

.class final LPadding;
.super Lcom/android/tools/r8/RecordTag;
.source "Modifier.java"
.implements LLayoutModifier;

.field private final horizontal:I
.field private final vertical:I

.method constructor <init>(II)V
    .registers 3
    .line 82
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LPadding;->horizontal:I
    iput v2, v0, LPadding;->vertical:I
    return-void
.end method

.method public measure(LMeasurable;LConstraints;)LMeasureResult;
    .registers 6
    .line 84
    iget v0, v3, LPadding;->horizontal:I
    mul-int/lit8 v0, v0, 2
    iget v1, v3, LPadding;->vertical:I
    mul-int/lit8 v1, v1, 2
    invoke-virtual {v5, v0, v1}, LConstraints;->shrink(II)LConstraints;
    move-result-object v5
    invoke-interface {v4, v5}, LMeasurable;->measure(LConstraints;)LPlaceable;
    move-result-object v4
    .line 85
    new-instance v5, LMeasureResult;
    .line 86
    invoke-interface {v4}, LPlaceable;->width()I
    move-result v0
    iget v1, v3, LPadding;->horizontal:I
    mul-int/lit8 v1, v1, 2
    add-int/2addr v0, v1
    .line 87
    invoke-interface {v4}, LPlaceable;->height()I
    move-result v1
    iget v2, v3, LPadding;->vertical:I
    mul-int/lit8 v2, v2, 2
    add-int/2addr v1, v2
    new-instance v2, LPadding$$ExternalSyntheticLambda2;
    invoke-direct {v2, v3, v4}, LPadding$$ExternalSyntheticLambda2;-><init>(LPadding;LPlaceable;)V
    invoke-direct {v5, v0, v1, v2}, LMeasureResult;-><init>(IILAction;)V
    .line 85
    return-object v5
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 82
    invoke-direct {v2}, LPadding;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LPadding;
    const-string v1, "horizontal;vertical"
    invoke-static {v2, v0, v1}, LPadding$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 82
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LPadding;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LPadding$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 82
    invoke-direct {v0, v1}, LPadding;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public horizontal()I
    .registers 1
    .line 82
    iget v0, v0, LPadding;->horizontal:I
    return v0
.end method

.method public vertical()I
    .registers 1
    .line 82
    iget v0, v0, LPadding;->vertical:I
    return v0
.end method

.method private synthetic lambda$measure$0(LPlaceable;LOffset;)V
    .registers 4
    .line 88
    iget v0, v1, LPadding;->horizontal:I
    iget v1, v1, LPadding;->vertical:I
    invoke-virtual {v3, v0, v1}, LOffset;->plus(II)LOffset;
    move-result-object v1
    invoke-interface {v2, v1}, LPlaceable;->placeAt(LOffset;)V
    return-void
.end method

.method public static synthetic $r8$lambda$DloYR1-pPMpx8WSWPRZw2VRckPE(LPadding;LPlaceable;LOffset;)V
    .registers 3
    invoke-direct {v0, v1, v2}, LPadding;->lambda$measure$0(LPlaceable;LOffset;)V
    return-void
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 2
    iget v0, v1, LPadding;->horizontal:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    iget v1, v1, LPadding;->vertical:I
    invoke-static {v1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    filled-new-array {v0, v1}, [Ljava/lang/Object;
    move-result-object v1
    return-object v1
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LPadding;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LPadding;
    invoke-direct {v4}, LPadding;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LPadding$$ExternalSyntheticLambda2;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LPadding;
.field public final synthetic f$1:LPlaceable;

.method public synthetic constructor <init>(LPadding;LPlaceable;)V
    .registers 3
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LPadding$$ExternalSyntheticLambda2;->f$0:LPadding;
    iput-object v2, v0, LPadding$$ExternalSyntheticLambda2;->f$1:LPlaceable;
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 3
    iget-object v0, v1, LPadding$$ExternalSyntheticLambda2;->f$0:LPadding;
    iget-object v1, v1, LPadding$$ExternalSyntheticLambda2;->f$1:LPlaceable;
    check-cast v2, LOffset;
    invoke-static {v0, v1, v2}, LPadding;->$r8$lambda$DloYR1-pPMpx8WSWPRZw2VRckPE(LPadding;LPlaceable;LOffset;)V
    return-void
.end method

.class public final synthetic LPadding$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.class final LSize;
.super Lcom/android/tools/r8/RecordTag;
.source "Modifier.java"
.implements LLayoutModifier;

.field private final width:I
.field private final height:I

.method constructor <init>(II)V
    .registers 3
    .line 92
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LSize;->width:I
    iput v2, v0, LSize;->height:I
    return-void
.end method

.method public measure(LMeasurable;LConstraints;)LMeasureResult;
    .registers 4
    .line 94
    iget v0, v1, LSize;->width:I
    invoke-virtual {v3, v0}, LConstraints;->withWidth(I)LConstraints;
    move-result-object v3
    iget v1, v1, LSize;->height:I
    invoke-virtual {v3, v1}, LConstraints;->withHeight(I)LConstraints;
    move-result-object v1
    invoke-interface {v2, v1}, LMeasurable;->measure(LConstraints;)LPlaceable;
    move-result-object v1
    invoke-static {v1}, LMeasureResult;->around(LPlaceable;)LMeasureResult;
    move-result-object v1
    return-object v1
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 92
    invoke-direct {v2}, LSize;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LSize;
    const-string v1, "width;height"
    invoke-static {v2, v0, v1}, LSize$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 92
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LSize;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LSize$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 92
    invoke-direct {v0, v1}, LSize;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public width()I
    .registers 1
    .line 92
    iget v0, v0, LSize;->width:I
    return v0
.end method

.method public height()I
    .registers 1
    .line 92
    iget v0, v0, LSize;->height:I
    return v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 2
    iget v0, v1, LSize;->width:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    iget v1, v1, LSize;->height:I
    invoke-static {v1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    filled-new-array {v0, v1}, [Ljava/lang/Object;
    move-result-object v1
    return-object v1
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LSize;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LSize;
    invoke-direct {v4}, LSize;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LSize$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.class final LCanvas;
.super Ljava/lang/Object;
.source "Canvas.java"

.field private final clip:LRect;
.field private alpha:I
.field private checksum:I

.method constructor <init>(II)V
    .registers 5
    .line 60
    invoke-direct {v2}, Ljava/lang/Object;-><init>()V
    .line 57
    const/16 v0, 255
    iput v0, v2, LCanvas;->alpha:I
    .line 61
    new-instance v0, LRect;
    const/4 v1, 0
    invoke-direct {v0, v1, v1, v3, v4}, LRect;-><init>(IIII)V
    iput-object v0, v2, LCanvas;->clip:LRect;
    .line 62
    return-void
.end method

.method checksum()I
    .registers 1
    .line 65
    iget v0, v0, LCanvas;->checksum:I
    return v0
.end method

.method alpha()I
    .registers 1
    .line 69
    iget v0, v0, LCanvas;->alpha:I
    return v0
.end method

.method setAlpha(I)V
    .registers 2
    .line 73
    iput v1, v0, LCanvas;->alpha:I
    .line 74
    return-void
.end method

.method shows(LRect;)Z
    .registers 2
    .line 77
    iget-object v0, v0, LCanvas;->clip:LRect;
    invoke-virtual {v0, v1}, LRect;->overlaps(LRect;)Z
    move-result v0
    return v0
.end method

.method drawRoundRect(LRect;II)V
    .registers 6
    .line 81
    invoke-virtual {v3}, LRect;->left()I
    move-result v0
    invoke-virtual {v3}, LRect;->top()I
    move-result v1
    invoke-direct {v2, v0, v1}, LCanvas;->record(II)V
    .line 82
    invoke-virtual {v3}, LRect;->right()I
    move-result v0
    invoke-virtual {v3}, LRect;->bottom()I
    move-result v3
    invoke-direct {v2, v0, v3}, LCanvas;->record(II)V
    .line 83
    invoke-direct {v2, v5}, LCanvas;->blend(I)I
    move-result v3
    invoke-direct {v2, v4, v3}, LCanvas;->record(II)V
    .line 84
    return-void
.end method

.method drawText(IIII)V
    .registers 5
    .line 87
    invoke-direct {v0, v2, v3}, LCanvas;->record(II)V
    .line 88
    invoke-direct {v0, v4}, LCanvas;->blend(I)I
    move-result v2
    invoke-direct {v0, v1, v2}, LCanvas;->record(II)V
    .line 89
    return-void
.end method

.method private blend(I)I
    .registers 2
    .line 92
    iget v0, v0, LCanvas;->alpha:I
    shl-int/lit8 v0, v0, 24
    or-int/2addr v0, v1
    return v0
.end method

.method private record(II)V
    .registers 4
    .line 96
    iget v0, v1, LCanvas;->checksum:I
    mul-int/lit8 v0, v0, 31
    add-int/2addr v0, v2
    mul-int/lit8 v0, v0, 31
    add-int/2addr v0, v3
    iput v0, v1, LCanvas;->checksum:I
    .line 97
    return-void
.end method

.class final LDrawScope;
.super Lcom/android/tools/r8/RecordTag;
.source "Canvas.java"

.field private final canvas:LCanvas;
.field private final bounds:LRect;
.field private final content:LCoordinator;

.method constructor <init>(LCanvas;LRect;LCoordinator;)V
    .registers 4
    .line 34
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput-object v1, v0, LDrawScope;->canvas:LCanvas;
    iput-object v2, v0, LDrawScope;->bounds:LRect;
    iput-object v3, v0, LDrawScope;->content:LCoordinator;
    return-void
.end method

.method drawContent()V
    .registers 2
    .line 36
    iget-object v0, v1, LDrawScope;->content:LCoordinator;
    iget-object v1, v1, LDrawScope;->canvas:LCanvas;
    invoke-virtual {v0, v1}, LCoordinator;->draw(LCanvas;)V
    .line 37
    return-void
.end method

.method fill(LShape;I)V
    .registers 4
    .line 40
    iget-object v0, v1, LDrawScope;->canvas:LCanvas;
    iget-object v1, v1, LDrawScope;->bounds:LRect;
    invoke-interface {v2, v1}, LShape;->cornerRadius(LRect;)I
    move-result v2
    invoke-virtual {v0, v1, v2, v3}, LCanvas;->drawRoundRect(LRect;II)V
    .line 41
    return-void
.end method

.method stroke(LShape;I)V
    .registers 6
    .line 44
    iget-object v0, v3, LDrawScope;->canvas:LCanvas;
    iget-object v1, v3, LDrawScope;->bounds:LRect;
    const/4 v2, 1
    invoke-virtual {v1, v2}, LRect;->deflate(I)LRect;
    move-result-object v1
    iget-object v3, v3, LDrawScope;->bounds:LRect;
    invoke-interface {v4, v3}, LShape;->cornerRadius(LRect;)I
    move-result v3
    invoke-virtual {v0, v1, v3, v5}, LCanvas;->drawRoundRect(LRect;II)V
    .line 45
    return-void
.end method

.method withAlpha(ILAction;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(I", "LAction<", "LDrawScope;", ">;)V"}
    .end annotation
    .registers 5
    .line 48
    iget-object v0, v2, LDrawScope;->canvas:LCanvas;
    invoke-virtual {v0}, LCanvas;->alpha()I
    move-result v0
    .line 49
    iget-object v1, v2, LDrawScope;->canvas:LCanvas;
    mul-int/2addr v3, v0
    div-int/lit8 v3, v3, 100
    invoke-virtual {v1, v3}, LCanvas;->setAlpha(I)V
    .line 50
    invoke-interface {v4, v2}, LAction;->invoke(Ljava/lang/Object;)V
    .line 51
    iget-object v2, v2, LDrawScope;->canvas:LCanvas;
    invoke-virtual {v2, v0}, LCanvas;->setAlpha(I)V
    .line 52
    return-void
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 34
    invoke-direct {v2}, LDrawScope;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LDrawScope;
    const-string v1, "canvas;bounds;content"
    invoke-static {v2, v0, v1}, LDrawScope$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 34
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LDrawScope;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LDrawScope$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 34
    invoke-direct {v0, v1}, LDrawScope;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public canvas()LCanvas;
    .registers 1
    .line 34
    iget-object v0, v0, LDrawScope;->canvas:LCanvas;
    return-object v0
.end method

.method public bounds()LRect;
    .registers 1
    .line 34
    iget-object v0, v0, LDrawScope;->bounds:LRect;
    return-object v0
.end method

.method public content()LCoordinator;
    .registers 1
    .line 34
    iget-object v0, v0, LDrawScope;->content:LCoordinator;
    return-object v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 3
    iget-object v0, v2, LDrawScope;->canvas:LCanvas;
    iget-object v1, v2, LDrawScope;->bounds:LRect;
    iget-object v2, v2, LDrawScope;->content:LCoordinator;
    filled-new-array {v0, v1, v2}, [Ljava/lang/Object;
    move-result-object v2
    return-object v2
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LDrawScope;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LDrawScope;
    invoke-direct {v4}, LDrawScope;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LDrawScope$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.class final LRect;
.super Lcom/android/tools/r8/RecordTag;
.source "Canvas.java"

.field private final left:I
.field private final top:I
.field private final right:I
.field private final bottom:I

.method constructor <init>(IIII)V
    .registers 5
    .line 3
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LRect;->left:I
    iput v2, v0, LRect;->top:I
    iput v3, v0, LRect;->right:I
    iput v4, v0, LRect;->bottom:I
    return-void
.end method

.method static of(LOffset;II)LRect;
    .registers 7
    .line 5
    new-instance v0, LRect;
    invoke-virtual {v4}, LOffset;->x()I
    move-result v1
    invoke-virtual {v4}, LOffset;->y()I
    move-result v2
    invoke-virtual {v4}, LOffset;->x()I
    move-result v3
    add-int/2addr v3, v5
    invoke-virtual {v4}, LOffset;->y()I
    move-result v4
    add-int/2addr v4, v6
    invoke-direct {v0, v1, v2, v3, v4}, LRect;-><init>(IIII)V
    return-object v0
.end method

.method shortSide()I
    .registers 3
    .line 9
    iget v0, v2, LRect;->right:I
    iget v1, v2, LRect;->left:I
    sub-int/2addr v0, v1
    iget v1, v2, LRect;->bottom:I
    iget v2, v2, LRect;->top:I
    sub-int/2addr v1, v2
    invoke-static {v0, v1}, Ljava/lang/Math;->min(II)I
    move-result v2
    return v2
.end method

.method deflate(I)LRect;
    .registers 6
    .line 13
    new-instance v0, LRect;
    iget v1, v4, LRect;->left:I
    add-int/2addr v1, v5
    iget v2, v4, LRect;->top:I
    add-int/2addr v2, v5
    iget v3, v4, LRect;->right:I
    sub-int/2addr v3, v5
    iget v4, v4, LRect;->bottom:I
    sub-int/2addr v4, v5
    invoke-direct {v0, v1, v2, v3, v4}, LRect;-><init>(IIII)V
    return-object v0
.end method

.method overlaps(LRect;)Z
    .registers 4
    .line 17
    iget v0, v2, LRect;->left:I
    iget v1, v3, LRect;->right:I
    if-ge v0, v1, :pc_26
    iget v0, v3, LRect;->left:I
    iget v1, v2, LRect;->right:I
    if-ge v0, v1, :pc_26
    iget v0, v2, LRect;->top:I
    iget v1, v3, LRect;->bottom:I
    if-ge v0, v1, :pc_26
    iget v3, v3, LRect;->top:I
    iget v2, v2, LRect;->bottom:I
    if-ge v3, v2, :pc_26
    const/4 v2, 1
    goto :pc_27
    :pc_26
    const/4 v2, 0
    :pc_27
    return v2
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 3
    invoke-direct {v2}, LRect;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LRect;
    const-string v1, "left;top;right;bottom"
    invoke-static {v2, v0, v1}, LRect$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 3
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LRect;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LRect$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 3
    invoke-direct {v0, v1}, LRect;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public left()I
    .registers 1
    .line 3
    iget v0, v0, LRect;->left:I
    return v0
.end method

.method public top()I
    .registers 1
    .line 3
    iget v0, v0, LRect;->top:I
    return v0
.end method

.method public right()I
    .registers 1
    .line 3
    iget v0, v0, LRect;->right:I
    return v0
.end method

.method public bottom()I
    .registers 1
    .line 3
    iget v0, v0, LRect;->bottom:I
    return v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 4
    iget v0, v3, LRect;->left:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    iget v1, v3, LRect;->top:I
    invoke-static {v1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    iget v2, v3, LRect;->right:I
    invoke-static {v2}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v2
    iget v3, v3, LRect;->bottom:I
    invoke-static {v3}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v3
    filled-new-array {v0, v1, v2, v3}, [Ljava/lang/Object;
    move-result-object v3
    return-object v3
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LRect;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LRect;
    invoke-direct {v4}, LRect;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LRect$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.class public final LShape$Rounded;
.super Lcom/android/tools/r8/RecordTag;
.source "Canvas.java"
.implements LShape;

.annotation system Ldalvik/annotation/EnclosingClass;
    value = LShape;
.end annotation

.annotation system Ldalvik/annotation/InnerClass;
    accessFlags = 25
    name = "Rounded"
.end annotation

.field private final radius:I

.method public constructor <init>(I)V
    .registers 2
    .line 27
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LShape$Rounded;->radius:I
    return-void
.end method

.method public cornerRadius(LRect;)I
    .registers 2
    .line 29
    iget v0, v0, LShape$Rounded;->radius:I
    invoke-virtual {v1}, LRect;->shortSide()I
    move-result v1
    div-int/lit8 v1, v1, 2
    invoke-static {v0, v1}, Ljava/lang/Math;->min(II)I
    move-result v0
    return v0
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 27
    invoke-direct {v2}, LShape$Rounded;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LShape$Rounded;
    const-string v1, "radius"
    invoke-static {v2, v0, v1}, LShape$Rounded$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 27
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LShape$Rounded;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LShape$Rounded$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 27
    invoke-direct {v0, v1}, LShape$Rounded;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public radius()I
    .registers 1
    .line 27
    iget v0, v0, LShape$Rounded;->radius:I
    return v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 1
    iget v0, v0, LShape$Rounded;->radius:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    filled-new-array {v0}, [Ljava/lang/Object;
    move-result-object v0
    return-object v0
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LShape$Rounded;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LShape$Rounded;
    invoke-direct {v4}, LShape$Rounded;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LShape$Rounded$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.class interface abstract LShape;
.super Ljava/lang/Object;
.source "Canvas.java"

.annotation system Ldalvik/annotation/MemberClasses;
    value = {LShape$Rounded;}
.end annotation

.field public static final RECTANGLE:LShape;
.field public static final CIRCLE:LShape;

.method public abstract cornerRadius(LRect;)I
.end method

.method public static synthetic lambda$static$1(LRect;)I
    .registers 1
    .line 23
    invoke-virtual {v0}, LRect;->shortSide()I
    move-result v0
    div-int/lit8 v0, v0, 2
    return v0
.end method

.method public static synthetic lambda$static$0(LRect;)I
    .registers 1
    .line 22
    const/4 v0, 0
    return v0
.end method

.method static constructor <clinit>()V
    .registers 1
    .line 22
    new-instance v0, LShape$$ExternalSyntheticLambda0;
    invoke-direct {v0}, LShape$$ExternalSyntheticLambda0;-><init>()V
    sput-object v0, LShape;->RECTANGLE:LShape;
    .line 23
    new-instance v0, LShape$$ExternalSyntheticLambda1;
    invoke-direct {v0}, LShape$$ExternalSyntheticLambda1;-><init>()V
    sput-object v0, LShape;->CIRCLE:LShape;
    return-void
.end method

.class public final synthetic LShape$$ExternalSyntheticLambda0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LShape;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final cornerRadius(LRect;)I
    .registers 2
    invoke-static {v1}, LShape;->lambda$static$0(LRect;)I
    move-result v0
    return v0
.end method

.class public final synthetic LShape$$ExternalSyntheticLambda1;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LShape;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final cornerRadius(LRect;)I
    .registers 2
    invoke-static {v1}, LShape;->lambda$static$1(LRect;)I
    move-result v0
    return v0
.end method

.class final LComposer$Group;
.super Ljava/lang/Object;
.source "Composer.java"

.annotation system Ldalvik/annotation/EnclosingClass;
    value = LComposer;
.end annotation

.annotation system Ldalvik/annotation/InnerClass;
    accessFlags = 26
    name = "Group"
.end annotation

.field end:I

.method private constructor <init>()V
    .registers 1
    .line 7
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method synthetic constructor <init>(LComposer$Group-IA;)V
    .registers 2
    invoke-direct {v0}, LComposer$Group;-><init>()V
    return-void
.end method

.class final LComposer;
.super Ljava/lang/Object;
.source "Composer.java"

.annotation system Ldalvik/annotation/MemberClasses;
    value = {LComposer$Group;}
.end annotation

.field private static final EMPTY:Ljava/lang/Object;
.field private final slots:LMutableVector;
    .annotation system Ldalvik/annotation/Signature;
        value = {"LMutableVector<", "Ljava/lang/Object;", ">;"}
    .end annotation
.end field
.field private final root:LLayoutNode;
.field private parent:LLayoutNode;
.field private content:LAction;
    .annotation system Ldalvik/annotation/Signature;
        value = {"LAction<", "LComposer;", ">;"}
    .end annotation
.end field
.field private cursor:I
.field private invalid:Z

.method constructor <init>()V
    .registers 4
    .line 4
    invoke-direct {v3}, Ljava/lang/Object;-><init>()V
    .line 11
    new-instance v0, LMutableVector;
    invoke-direct {v0}, LMutableVector;-><init>()V
    iput-object v0, v3, LComposer;->slots:LMutableVector;
    .line 12
    new-instance v0, LLayoutNode;
    const/4 v1, 0
    sget-object v2, LLayouts;->BOX:LMeasurePolicy;
    invoke-direct {v0, v1, v2}, LLayoutNode;-><init>(LLayoutNode;LMeasurePolicy;)V
    iput-object v0, v3, LComposer;->root:LLayoutNode;
    .line 13
    iput-object v0, v3, LComposer;->parent:LLayoutNode;
    return-void
.end method

.method root()LLayoutNode;
    .registers 1
    .line 19
    iget-object v0, v0, LComposer;->root:LLayoutNode;
    return-object v0
.end method

.method setContent(LAction;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LAction<", "LComposer;", ">;)V"}
    .end annotation
    .registers 2
    .line 23
    iput-object v1, v0, LComposer;->content:LAction;
    .line 24
    invoke-virtual {v0}, LComposer;->invalidate()V
    .line 25
    return-void
.end method

.method invalidate()V
    .registers 2
    .line 28
    const/4 v0, 1
    iput-boolean v0, v1, LComposer;->invalid:Z
    .line 29
    return-void
.end method

.method recomposeIfInvalid()V
    .registers 2
    .line 32
    iget-boolean v0, v1, LComposer;->invalid:Z
    if-nez v0, :pc_5
    return-void
    :pc_5
    .line 33
    const/4 v0, 0
    iput-boolean v0, v1, LComposer;->invalid:Z
    .line 34
    iput v0, v1, LComposer;->cursor:I
    .line 35
    iget-object v0, v1, LComposer;->content:LAction;
    invoke-interface {v0, v1}, LAction;->invoke(Ljava/lang/Object;)V
    .line 36
    return-void
.end method

.method changed(Ljava/lang/Object;)Z
    .registers 3
    .line 39
    invoke-direct {v1}, LComposer;->nextSlot()Ljava/lang/Object;
    move-result-object v0
    invoke-static {v0, v2}, LIntrinsics;->areEqual(Ljava/lang/Object;Ljava/lang/Object;)Z
    move-result v0
    if-eqz v0, :pc_12
    const/4 v1, 0
    return v1
    :pc_12
    .line 40
    invoke-direct {v1, v2}, LComposer;->updateSlot(Ljava/lang/Object;)V
    .line 41
    const/4 v1, 1
    return v1
.end method

.method remember(LFunction0;)Ljava/lang/Object;
    .annotation system Ldalvik/annotation/Signature;
        value = {"<T:", "Ljava/lang/Object;", ">(", "LFunction0<", "TT;>;)TT;"}
    .end annotation
    .registers 3
    .line 45
    const/4 v0, 0
    invoke-direct {v1, v0, v2}, LComposer;->cache(ZLFunction0;)Ljava/lang/Object;
    move-result-object v1
    return-object v1
.end method

.method remember(Ljava/lang/Object;LFunction0;)Ljava/lang/Object;
    .annotation system Ldalvik/annotation/Signature;
        value = {"<T:", "Ljava/lang/Object;", ">(", "Ljava/lang/Object;", "LFunction0<", "TT;>;)TT;"}
    .end annotation
    .registers 3
    .line 49
    invoke-virtual {v0, v1}, LComposer;->changed(Ljava/lang/Object;)Z
    move-result v1
    invoke-direct {v0, v1, v2}, LComposer;->cache(ZLFunction0;)Ljava/lang/Object;
    move-result-object v0
    return-object v0
.end method

.method skippable(Ljava/lang/Object;LAction;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "Ljava/lang/Object;", "LAction<", "LComposer;", ">;)V"}
    .end annotation
    .registers 4
    .line 54
    new-instance v0, LComposer$$ExternalSyntheticLambda0;
    invoke-direct {v0}, LComposer$$ExternalSyntheticLambda0;-><init>()V
    invoke-virtual {v1, v0}, LComposer;->remember(LFunction0;)Ljava/lang/Object;
    move-result-object v0
    check-cast v0, LComposer$Group;
    .line 55
    invoke-virtual {v1, v2}, LComposer;->changed(Ljava/lang/Object;)Z
    move-result v2
    if-eqz v2, :pc_25
    .line 56
    invoke-interface {v3, v1}, LAction;->invoke(Ljava/lang/Object;)V
    .line 57
    iget v1, v1, LComposer;->cursor:I
    iput v1, v0, LComposer$Group;->end:I
    goto :pc_29
    :pc_25
    .line 59
    iget v2, v0, LComposer$Group;->end:I
    iput v2, v1, LComposer;->cursor:I
    :pc_29
    .line 61
    return-void
.end method

.method emit(LMeasurePolicy;LModifier;LAction;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LMeasurePolicy;", "LModifier;", "LAction<", "LComposer;", ">;)V"}
    .end annotation
    .registers 7
    .line 64
    iget-object v0, v3, LComposer;->parent:LLayoutNode;
    .line 65
    new-instance v1, LComposer$$ExternalSyntheticLambda1;
    invoke-direct {v1, v0, v4}, LComposer$$ExternalSyntheticLambda1;-><init>(LLayoutNode;LMeasurePolicy;)V
    invoke-virtual {v3, v1}, LComposer;->remember(LFunction0;)Ljava/lang/Object;
    move-result-object v1
    check-cast v1, LLayoutNode;
    .line 66
    invoke-virtual {v3, v4}, LComposer;->changed(Ljava/lang/Object;)Z
    move-result v2
    if-eqz v2, :pc_22
    invoke-virtual {v1, v4}, LLayoutNode;->setPolicy(LMeasurePolicy;)V
    :pc_22
    .line 67
    invoke-virtual {v3, v5}, LComposer;->changed(Ljava/lang/Object;)Z
    move-result v4
    if-eqz v4, :pc_31
    invoke-virtual {v1, v5}, LLayoutNode;->setModifier(LModifier;)V
    :pc_31
    .line 68
    iput-object v1, v3, LComposer;->parent:LLayoutNode;
    .line 69
    invoke-interface {v6, v3}, LAction;->invoke(Ljava/lang/Object;)V
    .line 70
    iput-object v0, v3, LComposer;->parent:LLayoutNode;
    .line 71
    return-void
.end method

.method private cache(ZLFunction0;)Ljava/lang/Object;
    .annotation system Ldalvik/annotation/Signature;
        value = {"<T:", "Ljava/lang/Object;", ">(Z", "LFunction0<", "TT;>;)TT;"}
    .end annotation
    .registers 4
    .line 75
    invoke-direct {v1}, LComposer;->nextSlot()Ljava/lang/Object;
    move-result-object v0
    .line 76
    if-nez v2, :pc_10
    sget-object v2, LComposer;->EMPTY:Ljava/lang/Object;
    if-ne v0, v2, :pc_17
    :pc_10
    .line 77
    invoke-interface {v3}, LFunction0;->invoke()Ljava/lang/Object;
    move-result-object v0
    .line 78
    invoke-direct {v1, v0}, LComposer;->updateSlot(Ljava/lang/Object;)V
    :pc_17
    .line 80
    return-object v0
.end method

.method private nextSlot()Ljava/lang/Object;
    .registers 4
    .line 84
    iget v0, v3, LComposer;->cursor:I
    iget-object v1, v3, LComposer;->slots:LMutableVector;
    invoke-virtual {v1}, LMutableVector;->size()I
    move-result v1
    if-ne v0, v1, :pc_17
    iget-object v0, v3, LComposer;->slots:LMutableVector;
    sget-object v1, LComposer;->EMPTY:Ljava/lang/Object;
    invoke-virtual {v0, v1}, LMutableVector;->add(Ljava/lang/Object;)V
    :pc_17
    .line 85
    iget-object v0, v3, LComposer;->slots:LMutableVector;
    iget v1, v3, LComposer;->cursor:I
    add-int/lit8 v2, v1, 1
    iput v2, v3, LComposer;->cursor:I
    invoke-virtual {v0, v1}, LMutableVector;->get(I)Ljava/lang/Object;
    move-result-object v3
    return-object v3
.end method

.method private updateSlot(Ljava/lang/Object;)V
    .registers 3
    .line 89
    iget-object v0, v1, LComposer;->slots:LMutableVector;
    iget v1, v1, LComposer;->cursor:I
    add-int/lit8 v1, v1, -1
    invoke-virtual {v0, v1, v2}, LMutableVector;->set(ILjava/lang/Object;)V
    .line 90
    return-void
.end method

.method static synthetic lambda$emit$0(LLayoutNode;LMeasurePolicy;)LLayoutNode;
    .registers 3
    .line 65
    new-instance v0, LLayoutNode;
    invoke-direct {v0, v1, v2}, LLayoutNode;-><init>(LLayoutNode;LMeasurePolicy;)V
    return-object v0
.end method

.method static constructor <clinit>()V
    .registers 1
    .line 5
    new-instance v0, Ljava/lang/Object;
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    sput-object v0, LComposer;->EMPTY:Ljava/lang/Object;
    return-void
.end method

.method public static synthetic $r8$lambda$_7tyR6R71GTxP_3nZ9fuY1fOs4M()LComposer$Group;
    .registers 2
    new-instance v0, LComposer$Group;
    const/4 v1, 0
    invoke-direct {v0, v1}, LComposer$Group;-><init>(LComposer$Group-IA;)V
    return-object v0
.end method

.class public final synthetic LComposer$$ExternalSyntheticLambda0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LFunction0;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final invoke()Ljava/lang/Object;
    .registers 1
    invoke-static {}, LComposer;->$r8$lambda$_7tyR6R71GTxP_3nZ9fuY1fOs4M()LComposer$Group;
    move-result-object v0
    return-object v0
.end method

.class public final synthetic LComposer$$ExternalSyntheticLambda1;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LFunction0;

.field public final synthetic f$0:LLayoutNode;
.field public final synthetic f$1:LMeasurePolicy;

.method public synthetic constructor <init>(LLayoutNode;LMeasurePolicy;)V
    .registers 3
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LComposer$$ExternalSyntheticLambda1;->f$0:LLayoutNode;
    iput-object v2, v0, LComposer$$ExternalSyntheticLambda1;->f$1:LMeasurePolicy;
    return-void
.end method

.method public final invoke()Ljava/lang/Object;
    .registers 2
    iget-object v0, v1, LComposer$$ExternalSyntheticLambda1;->f$0:LLayoutNode;
    iget-object v1, v1, LComposer$$ExternalSyntheticLambda1;->f$1:LMeasurePolicy;
    invoke-static {v0, v1}, LComposer;->lambda$emit$0(LLayoutNode;LMeasurePolicy;)LLayoutNode;
    move-result-object v1
    return-object v1
.end method

.class public final synthetic LComposer$Group-IA;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.class final LState;
.super Ljava/lang/Object;
.source "Composer.java"

.annotation system Ldalvik/annotation/Signature;
    value = {"<T:", "Ljava/lang/Object;", ">", "Ljava/lang/Object;"}
.end annotation

.field private final readers:LMutableVector;
    .annotation system Ldalvik/annotation/Signature;
        value = {"LMutableVector<", "LComposer;", ">;"}
    .end annotation
.end field
.field private value:Ljava/lang/Object;
    .annotation system Ldalvik/annotation/Signature;
        value = {"TT;"}
    .end annotation
.end field

.method constructor <init>(Ljava/lang/Object;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(TT;)V"}
    .end annotation
    .registers 3
    .line 97
    invoke-direct {v1}, Ljava/lang/Object;-><init>()V
    .line 94
    new-instance v0, LMutableVector;
    invoke-direct {v0}, LMutableVector;-><init>()V
    iput-object v0, v1, LState;->readers:LMutableVector;
    .line 98
    iput-object v2, v1, LState;->value:Ljava/lang/Object;
    .line 99
    return-void
.end method

.method read(LComposer;)Ljava/lang/Object;
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LComposer;", ")TT;"}
    .end annotation
    .registers 3
    .line 102
    iget-object v0, v1, LState;->readers:LMutableVector;
    invoke-virtual {v0, v2}, LMutableVector;->add(Ljava/lang/Object;)V
    .line 103
    iget-object v1, v1, LState;->value:Ljava/lang/Object;
    return-object v1
.end method

.method set(Ljava/lang/Object;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(TT;)V"}
    .end annotation
    .registers 3
    .line 107
    iget-object v0, v1, LState;->value:Ljava/lang/Object;
    invoke-static {v0, v2}, LIntrinsics;->areEqual(Ljava/lang/Object;Ljava/lang/Object;)Z
    move-result v0
    if-eqz v0, :pc_9
    return-void
    :pc_9
    .line 108
    iput-object v2, v1, LState;->value:Ljava/lang/Object;
    .line 109
    iget-object v2, v1, LState;->readers:LMutableVector;
    new-instance v0, LState$$ExternalSyntheticLambda0;
    invoke-direct {v0}, LState$$ExternalSyntheticLambda0;-><init>()V
    invoke-virtual {v2, v0}, LMutableVector;->forEach(LAction;)V
    .line 110
    iget-object v1, v1, LState;->readers:LMutableVector;
    invoke-virtual {v1}, LMutableVector;->clear()V
    .line 111
    return-void
.end method

.class public final synthetic LState$$ExternalSyntheticLambda0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    check-cast v1, LComposer;
    invoke-virtual {v1}, LComposer;->invalidate()V
    return-void
.end method

.class abstract LCoordinator;
.super Ljava/lang/Object;
.source "LayoutNode.java"
.implements LMeasurable;
.implements LPlaceable;

.field private result:LMeasureResult;
.field private position:LOffset;

.method constructor <init>()V
    .registers 1
    .line 56
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method abstract performMeasure(LConstraints;)LMeasureResult;
.end method

.method abstract performDraw(LCanvas;)V
.end method

.method public measure(LConstraints;)LPlaceable;
    .registers 2
    .line 65
    invoke-virtual {v0, v1}, LCoordinator;->performMeasure(LConstraints;)LMeasureResult;
    move-result-object v1
    iput-object v1, v0, LCoordinator;->result:LMeasureResult;
    .line 66
    return-object v0
.end method

.method public width()I
    .registers 1
    .line 70
    iget-object v0, v0, LCoordinator;->result:LMeasureResult;
    invoke-virtual {v0}, LMeasureResult;->width()I
    move-result v0
    return v0
.end method

.method public height()I
    .registers 1
    .line 74
    iget-object v0, v0, LCoordinator;->result:LMeasureResult;
    invoke-virtual {v0}, LMeasureResult;->height()I
    move-result v0
    return v0
.end method

.method public placeAt(LOffset;)V
    .registers 2
    .line 78
    iput-object v1, v0, LCoordinator;->position:LOffset;
    .line 79
    iget-object v0, v0, LCoordinator;->result:LMeasureResult;
    invoke-virtual {v0, v1}, LMeasureResult;->placeChildren(LOffset;)V
    .line 80
    return-void
.end method

.method bounds()LRect;
    .registers 3
    .line 83
    iget-object v0, v2, LCoordinator;->position:LOffset;
    invoke-virtual {v2}, LCoordinator;->width()I
    move-result v1
    invoke-virtual {v2}, LCoordinator;->height()I
    move-result v2
    invoke-static {v0, v1, v2}, LRect;->of(LOffset;II)LRect;
    move-result-object v2
    return-object v2
.end method

.method draw(LCanvas;)V
    .registers 3
    .line 87
    invoke-virtual {v1}, LCoordinator;->bounds()LRect;
    move-result-object v0
    invoke-virtual {v2, v0}, LCanvas;->shows(LRect;)Z
    move-result v0
    if-eqz v0, :pc_13
    invoke-virtual {v1, v2}, LCoordinator;->performDraw(LCanvas;)V
    :pc_13
    .line 88
    return-void
.end method

.class final LDrawCoordinator;
.super LCoordinator;
.source "LayoutNode.java"

.field private final modifier:LDrawModifier;
.field private final wrapped:LCoordinator;

.method constructor <init>(LDrawModifier;LCoordinator;)V
    .registers 3
    .line 129
    invoke-direct {v0}, LCoordinator;-><init>()V
    .line 130
    iput-object v1, v0, LDrawCoordinator;->modifier:LDrawModifier;
    .line 131
    iput-object v2, v0, LDrawCoordinator;->wrapped:LCoordinator;
    .line 132
    return-void
.end method

.method performMeasure(LConstraints;)LMeasureResult;
    .registers 2
    .line 135
    iget-object v0, v0, LDrawCoordinator;->wrapped:LCoordinator;
    invoke-virtual {v0, v1}, LCoordinator;->measure(LConstraints;)LPlaceable;
    move-result-object v0
    invoke-static {v0}, LMeasureResult;->around(LPlaceable;)LMeasureResult;
    move-result-object v0
    return-object v0
.end method

.method performDraw(LCanvas;)V
    .registers 5
    .line 139
    iget-object v0, v3, LDrawCoordinator;->modifier:LDrawModifier;
    new-instance v1, LDrawScope;
    invoke-virtual {v3}, LDrawCoordinator;->bounds()LRect;
    move-result-object v2
    iget-object v3, v3, LDrawCoordinator;->wrapped:LCoordinator;
    invoke-direct {v1, v4, v2, v3}, LDrawScope;-><init>(LCanvas;LRect;LCoordinator;)V
    invoke-interface {v0, v1}, LDrawModifier;->draw(LDrawScope;)V
    .line 140
    return-void
.end method

.class final LInnerCoordinator;
.super LCoordinator;
.source "LayoutNode.java"

.field private final node:LLayoutNode;

.method constructor <init>(LLayoutNode;)V
    .registers 2
    .line 94
    invoke-direct {v0}, LCoordinator;-><init>()V
    .line 95
    iput-object v1, v0, LInnerCoordinator;->node:LLayoutNode;
    .line 96
    return-void
.end method

.method performMeasure(LConstraints;)LMeasureResult;
    .registers 3
    .line 99
    iget-object v0, v1, LInnerCoordinator;->node:LLayoutNode;
    invoke-virtual {v0}, LLayoutNode;->policy()LMeasurePolicy;
    move-result-object v0
    iget-object v1, v1, LInnerCoordinator;->node:LLayoutNode;
    invoke-virtual {v1}, LLayoutNode;->children()LMutableVector;
    move-result-object v1
    invoke-interface {v0, v1, v2}, LMeasurePolicy;->measure(LMutableVector;LConstraints;)LMeasureResult;
    move-result-object v1
    return-object v1
.end method

.method performDraw(LCanvas;)V
    .registers 3
    .line 103
    iget-object v1, v1, LInnerCoordinator;->node:LLayoutNode;
    invoke-virtual {v1}, LLayoutNode;->children()LMutableVector;
    move-result-object v1
    new-instance v0, LInnerCoordinator$$ExternalSyntheticLambda0;
    invoke-direct {v0, v2}, LInnerCoordinator$$ExternalSyntheticLambda0;-><init>(LCanvas;)V
    invoke-virtual {v1, v0}, LMutableVector;->forEach(LAction;)V
    .line 104
    return-void
.end method

.method static synthetic lambda$performDraw$0(LCanvas;LLayoutNode;)V
    .registers 2
    .line 103
    invoke-virtual {v1, v0}, LLayoutNode;->draw(LCanvas;)V
    return-void
.end method

.class public final synthetic LInnerCoordinator$$ExternalSyntheticLambda0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LCanvas;

.method public synthetic constructor <init>(LCanvas;)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LInnerCoordinator$$ExternalSyntheticLambda0;->f$0:LCanvas;
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget-object v0, v0, LInnerCoordinator$$ExternalSyntheticLambda0;->f$0:LCanvas;
    check-cast v1, LLayoutNode;
    invoke-static {v0, v1}, LInnerCoordinator;->lambda$performDraw$0(LCanvas;LLayoutNode;)V
    return-void
.end method

.class final LLayoutCoordinator;
.super LCoordinator;
.source "LayoutNode.java"

.field private final modifier:LLayoutModifier;
.field private final wrapped:LCoordinator;

.method constructor <init>(LLayoutModifier;LCoordinator;)V
    .registers 3
    .line 111
    invoke-direct {v0}, LCoordinator;-><init>()V
    .line 112
    iput-object v1, v0, LLayoutCoordinator;->modifier:LLayoutModifier;
    .line 113
    iput-object v2, v0, LLayoutCoordinator;->wrapped:LCoordinator;
    .line 114
    return-void
.end method

.method performMeasure(LConstraints;)LMeasureResult;
    .registers 3
    .line 117
    iget-object v0, v1, LLayoutCoordinator;->modifier:LLayoutModifier;
    iget-object v1, v1, LLayoutCoordinator;->wrapped:LCoordinator;
    invoke-interface {v0, v1, v2}, LLayoutModifier;->measure(LMeasurable;LConstraints;)LMeasureResult;
    move-result-object v1
    return-object v1
.end method

.method performDraw(LCanvas;)V
    .registers 2
    .line 121
    iget-object v0, v0, LLayoutCoordinator;->wrapped:LCoordinator;
    invoke-virtual {v0, v1}, LCoordinator;->draw(LCanvas;)V
    .line 122
    return-void
.end method

.class final LLayoutNode;
.super Ljava/lang/Object;
.source "LayoutNode.java"
.implements LMeasurable;

.field private final parent:LLayoutNode;
.field private final children:LMutableVector;
    .annotation system Ldalvik/annotation/Signature;
        value = {"LMutableVector<", "LLayoutNode;", ">;"}
    .end annotation
.end field
.field private final inner:LCoordinator;
.field private outer:LCoordinator;
.field private policy:LMeasurePolicy;
.field private measuredWith:LConstraints;

.method constructor <init>(LLayoutNode;LMeasurePolicy;)V
    .registers 4
    .line 12
    invoke-direct {v1}, Ljava/lang/Object;-><init>()V
    .line 5
    new-instance v0, LMutableVector;
    invoke-direct {v0}, LMutableVector;-><init>()V
    iput-object v0, v1, LLayoutNode;->children:LMutableVector;
    .line 6
    new-instance v0, LInnerCoordinator;
    invoke-direct {v0, v1}, LInnerCoordinator;-><init>(LLayoutNode;)V
    iput-object v0, v1, LLayoutNode;->inner:LCoordinator;
    .line 7
    iput-object v0, v1, LLayoutNode;->outer:LCoordinator;
    .line 13
    iput-object v2, v1, LLayoutNode;->parent:LLayoutNode;
    .line 14
    iput-object v3, v1, LLayoutNode;->policy:LMeasurePolicy;
    .line 15
    if-eqz v2, :pc_30
    iget-object v2, v2, LLayoutNode;->children:LMutableVector;
    invoke-virtual {v2, v1}, LMutableVector;->add(Ljava/lang/Object;)V
    :pc_30
    .line 16
    return-void
.end method

.method children()LMutableVector;
    .annotation system Ldalvik/annotation/Signature;
        value = {"()", "LMutableVector<", "LLayoutNode;", ">;"}
    .end annotation
    .registers 1
    .line 19
    iget-object v0, v0, LLayoutNode;->children:LMutableVector;
    return-object v0
.end method

.method policy()LMeasurePolicy;
    .registers 1
    .line 23
    iget-object v0, v0, LLayoutNode;->policy:LMeasurePolicy;
    return-object v0
.end method

.method placeable()LPlaceable;
    .registers 1
    .line 27
    iget-object v0, v0, LLayoutNode;->outer:LCoordinator;
    return-object v0
.end method

.method setPolicy(LMeasurePolicy;)V
    .registers 2
    .line 31
    iput-object v1, v0, LLayoutNode;->policy:LMeasurePolicy;
    .line 32
    invoke-direct {v0}, LLayoutNode;->requestRemeasure()V
    .line 33
    return-void
.end method

.method setModifier(LModifier;)V
    .registers 3
    .line 36
    iget-object v0, v1, LLayoutNode;->inner:LCoordinator;
    invoke-interface {v2, v0}, LModifier;->wrap(LCoordinator;)LCoordinator;
    move-result-object v2
    iput-object v2, v1, LLayoutNode;->outer:LCoordinator;
    .line 37
    invoke-direct {v1}, LLayoutNode;->requestRemeasure()V
    .line 38
    return-void
.end method

.method public measure(LConstraints;)LPlaceable;
    .registers 3
    .line 41
    iget-object v0, v1, LLayoutNode;->measuredWith:LConstraints;
    invoke-static {v0, v2}, LIntrinsics;->areEqual(Ljava/lang/Object;Ljava/lang/Object;)Z
    move-result v0
    if-eqz v0, :pc_11
    iget-object v1, v1, LLayoutNode;->outer:LCoordinator;
    return-object v1
    :pc_11
    .line 42
    iput-object v2, v1, LLayoutNode;->measuredWith:LConstraints;
    .line 43
    iget-object v1, v1, LLayoutNode;->outer:LCoordinator;
    invoke-virtual {v1, v2}, LCoordinator;->measure(LConstraints;)LPlaceable;
    move-result-object v1
    return-object v1
.end method

.method draw(LCanvas;)V
    .registers 2
    .line 47
    iget-object v0, v0, LLayoutNode;->outer:LCoordinator;
    invoke-virtual {v0, v1}, LCoordinator;->draw(LCanvas;)V
    .line 48
    return-void
.end method

.method private requestRemeasure()V
    .registers 2
    :pc_0
    .line 51
    if-eqz v1, :pc_8
    const/4 v0, 0
    iput-object v0, v1, LLayoutNode;->measuredWith:LConstraints;
    iget-object v1, v1, LLayoutNode;->parent:LLayoutNode;
    goto :pc_0
    :pc_8
    .line 52
    return-void
.end method

.class final LFeed;
.super Ljava/lang/Object;
.source "Feed.java"

.field static final HEADER:I = 0
.field static final MESSAGE:I = 1
.field static final POST:I = 2
.field static final GALLERY:I = 3
.field static final TAGS:I = 4
.field static final DOWNLOAD:I = 5
.field static final KINDS:I = 6
.field private static final MIX:[I
.field private static final WORDS:[Ljava/lang/String;
.field private final millis:LState;
    .annotation system Ldalvik/annotation/Signature;
        value = {"LState<", "Ljava/lang/Integer;", ">;"}
    .end annotation
.end field
.field private final seconds:LState;
    .annotation system Ldalvik/annotation/Signature;
        value = {"LState<", "Ljava/lang/Integer;", ">;"}
    .end annotation
.end field

.method constructor <init>(LState;LState;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LState<", "Ljava/lang/Integer;", ">;", "LState<", "Ljava/lang/Integer;", ">;)V"}
    .end annotation
    .registers 3
    .line 12
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    .line 13
    iput-object v1, v0, LFeed;->millis:LState;
    .line 14
    iput-object v2, v0, LFeed;->seconds:LState;
    .line 15
    return-void
.end method

.method kindOf(I)I
    .registers 3
    .line 18
    rem-int/lit8 v1, v2, 12
    if-nez v1, :pc_6
    const/4 v1, 0
    goto :pc_15
    :pc_6
    sget-object v1, LFeed;->MIX:[I
    array-length v0, v1
    invoke-static {v2, v0}, LFeed;->pick(II)I
    move-result v2
    aget v1, v1, v2
    :pc_15
    return v1
.end method

.method item(LComposer;I)V
    .registers 5
    .line 22
    invoke-virtual {v2, v4}, LFeed;->kindOf(I)I
    move-result v0
    if-eqz v0, :pc_38
    const/4 v1, 1
    if-eq v0, v1, :pc_34
    const/4 v1, 2
    if-eq v0, v1, :pc_30
    const/4 v1, 3
    if-eq v0, v1, :pc_26
    const/4 v1, 4
    if-eq v0, v1, :pc_22
    .line 28
    invoke-direct {v2, v3, v4}, LFeed;->download(LComposer;I)V
    goto :pc_41
    :pc_22
    .line 27
    invoke-direct {v2, v3, v4}, LFeed;->tags(LComposer;I)V
    goto :pc_41
    :pc_26
    .line 26
    invoke-direct {v2, v3, v4}, LFeed;->gallery(LComposer;I)V
    goto :pc_41
    :pc_30
    .line 25
    invoke-direct {v2, v3, v4}, LFeed;->post(LComposer;I)V
    goto :pc_41
    :pc_34
    .line 24
    invoke-direct {v2, v3, v4}, LFeed;->message(LComposer;I)V
    goto :pc_41
    :pc_38
    .line 23
    invoke-direct {v2, v3, v4}, LFeed;->header(LComposer;I)V
    :pc_41
    .line 30
    return-void
.end method

.method private header(LComposer;I)V
    .registers 5
    .line 33
    sget-object v2, LModifier;->NONE:LModifier;
    invoke-interface {v2}, LModifier;->fillMaxWidth()LModifier;
    move-result-object v2
    const v0, 0xf3edf7
    sget-object v1, LShape;->RECTANGLE:LShape;
    invoke-interface {v2, v0, v1}, LModifier;->background(ILShape;)LModifier;
    move-result-object v2
    const/16 v0, 16
    const/16 v1, 8
    invoke-interface {v2, v0, v1}, LModifier;->padding(II)LModifier;
    move-result-object v2
    .line 34
    new-instance v0, LFeed$$ExternalSyntheticLambda2;
    invoke-direct {v0, v4}, LFeed$$ExternalSyntheticLambda2;-><init>(I)V
    invoke-static {v3, v2, v0}, LWidgets;->box(LComposer;LModifier;LAction;)V
    .line 35
    return-void
.end method

.method private message(LComposer;I)V
    .registers 5
    .line 38
    sget-object v2, LModifier;->NONE:LModifier;
    invoke-interface {v2}, LModifier;->fillMaxWidth()LModifier;
    move-result-object v2
    const/16 v0, 16
    const/16 v1, 8
    invoke-interface {v2, v0, v1}, LModifier;->padding(II)LModifier;
    move-result-object v2
    new-instance v0, LFeed$$ExternalSyntheticLambda1;
    invoke-direct {v0, v4}, LFeed$$ExternalSyntheticLambda1;-><init>(I)V
    invoke-static {v3, v2, v0}, LWidgets;->row(LComposer;LModifier;LAction;)V
    .line 45
    return-void
.end method

.method private post(LComposer;I)V
    .registers 5
    .line 48
    const/16 v0, 500
    invoke-static {v4, v0}, LFeed;->pick(II)I
    move-result v0
    iget-object v1, v2, LFeed;->seconds:LState;
    invoke-virtual {v1, v3}, LState;->read(LComposer;)Ljava/lang/Object;
    move-result-object v1
    check-cast v1, Ljava/lang/Integer;
    invoke-virtual {v1}, Ljava/lang/Integer;->intValue()I
    move-result v1
    add-int/2addr v0, v1
    .line 49
    new-instance v1, LFeed$$ExternalSyntheticLambda11;
    invoke-direct {v1, v2, v4, v0}, LFeed$$ExternalSyntheticLambda11;-><init>(LFeed;II)V
    invoke-static {v3, v1}, LWidgets;->card(LComposer;LAction;)V
    .line 60
    return-void
.end method

.method private gallery(LComposer;I)V
    .registers 4
    .line 63
    new-instance v0, LFeed$$ExternalSyntheticLambda9;
    invoke-direct {v0, v1, v3}, LFeed$$ExternalSyntheticLambda9;-><init>(LFeed;I)V
    invoke-static {v2, v0}, LWidgets;->card(LComposer;LAction;)V
    .line 66
    return-void
.end method

.method private photo(LComposer;I)V
    .registers 4
    .line 69
    sget-object v1, LModifier;->NONE:LModifier;
    const/16 v0, 72
    invoke-interface {v1, v0, v0}, LModifier;->size(II)LModifier;
    move-result-object v1
    new-instance v0, LFeed$$ExternalSyntheticLambda6;
    invoke-direct {v0, v3}, LFeed$$ExternalSyntheticLambda6;-><init>(I)V
    invoke-interface {v1, v0}, LModifier;->drawBehind(LAction;)LModifier;
    move-result-object v1
    .line 70
    const/4 v3, 4
    invoke-interface {v1, v3}, LModifier;->padding(I)LModifier;
    move-result-object v1
    new-instance v3, LFeed$$ExternalSyntheticLambda7;
    invoke-direct {v3}, LFeed$$ExternalSyntheticLambda7;-><init>()V
    invoke-static {v2, v1, v3}, LWidgets;->box(LComposer;LModifier;LAction;)V
    .line 71
    return-void
.end method

.method private tags(LComposer;I)V
    .registers 5
    .line 74
    sget-object v2, LModifier;->NONE:LModifier;
    const/16 v0, 16
    const/4 v1, 4
    invoke-interface {v2, v0, v1}, LModifier;->padding(II)LModifier;
    move-result-object v2
    new-instance v0, LFeed$$ExternalSyntheticLambda8;
    invoke-direct {v0, v4}, LFeed$$ExternalSyntheticLambda8;-><init>(I)V
    invoke-static {v3, v2, v0}, LWidgets;->row(LComposer;LModifier;LAction;)V
    .line 77
    return-void
.end method

.method private download(LComposer;I)V
    .registers 5
    .line 80
    const/16 v0, 100
    invoke-static {v4, v0}, LFeed;->pick(II)I
    move-result v1
    iget-object v2, v2, LFeed;->millis:LState;
    invoke-virtual {v2, v3}, LState;->read(LComposer;)Ljava/lang/Object;
    move-result-object v2
    check-cast v2, Ljava/lang/Integer;
    invoke-virtual {v2}, Ljava/lang/Integer;->intValue()I
    move-result v2
    div-int/lit8 v2, v2, 20
    add-int/2addr v1, v2
    rem-int/2addr v1, v0
    .line 81
    new-instance v2, LFeed$$ExternalSyntheticLambda0;
    invoke-direct {v2, v4, v1}, LFeed$$ExternalSyntheticLambda0;-><init>(II)V
    invoke-static {v3, v2}, LWidgets;->card(LComposer;LAction;)V
    .line 88
    return-void
.end method

.method private static words(II)Ljava/lang/String;
    .registers 7
    .line 91
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    .line 92
    const/4 v1, 0
    :pc_6
    if-ge v1, v6, :pc_36
    if-lez v1, :pc_13
    const-string v2, " "
    goto :pc_15
    :pc_13
    const-string v2, ""
    :pc_15
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    sget-object v2, LFeed;->WORDS:[Ljava/lang/String;
    mul-int/lit8 v3, v5, 31
    add-int/2addr v3, v1
    array-length v4, v2
    invoke-static {v3, v4}, LFeed;->pick(II)I
    move-result v3
    aget-object v2, v2, v3
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    add-int/lit8 v1, v1, 1
    goto :pc_6
    :pc_36
    .line 93
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v5
    return-object v5
.end method

.method private static color(I)I
    .registers 2
    .line 97
    const/high16 v0, 0x1000000
    invoke-static {v1, v0}, LFeed;->pick(II)I
    move-result v1
    return v1
.end method

.method private static pick(II)I
    .registers 3
    .line 102
    const v0, -0x61c88647
    mul-int/2addr v1, v0
    .line 103
    ushr-int/lit8 v0, v1, 15
    xor-int/2addr v1, v0
    const v0, -0x7a143595
    mul-int/2addr v1, v0
    ushr-int/lit8 v1, v1, 8
    rem-int/2addr v1, v2
    return v1
.end method

.method static synthetic lambda$download$13(IILComposer;)V
    .registers 5
    .line 82
    invoke-static {v2}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    new-instance v1, LFeed$$ExternalSyntheticLambda12;
    invoke-direct {v1, v2}, LFeed$$ExternalSyntheticLambda12;-><init>(I)V
    invoke-virtual {v4, v0, v1}, LComposer;->skippable(Ljava/lang/Object;LAction;)V
    .line 83
    sget-object v2, LModifier;->NONE:LModifier;
    new-instance v0, LFeed$$ExternalSyntheticLambda13;
    invoke-direct {v0, v3}, LFeed$$ExternalSyntheticLambda13;-><init>(I)V
    invoke-static {v4, v2, v0}, LWidgets;->row(LComposer;LModifier;LAction;)V
    .line 87
    return-void
.end method

.method static synthetic lambda$download$12(ILComposer;)V
    .registers 3
    .line 84
    invoke-static {v2, v1}, LWidgets;->progressBar(LComposer;I)V
    .line 85
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v0, v1}, Ljava/lang/StringBuilder;->append(I)Ljava/lang/StringBuilder;
    const-string v1, "%"
    invoke-virtual {v0, v1}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v1
    sget-object v0, LTextStyle;->LABEL:LTextStyle;
    invoke-static {v2, v1, v0}, LWidgets;->text(LComposer;Ljava/lang/String;LTextStyle;)V
    .line 86
    return-void
.end method

.method static synthetic lambda$download$11(ILComposer;)V
    .registers 3
    .line 82
    const/4 v0, 3
    invoke-static {v1, v0}, LFeed;->words(II)Ljava/lang/String;
    move-result-object v1
    sget-object v0, LTextStyle;->BODY:LTextStyle;
    invoke-static {v2, v1, v0}, LWidgets;->text(LComposer;Ljava/lang/String;LTextStyle;)V
    return-void
.end method

.method static synthetic lambda$tags$10(ILComposer;)V
    .registers 5
    .line 75
    const/4 v0, 0
    :pc_1
    const/4 v1, 4
    if-ge v0, v1, :pc_17
    add-int v1, v3, v0
    const/4 v2, 1
    invoke-static {v1, v2}, LFeed;->words(II)Ljava/lang/String;
    move-result-object v1
    invoke-static {v4, v1}, LWidgets;->chip(LComposer;Ljava/lang/String;)V
    add-int/lit8 v0, v0, 1
    goto :pc_1
    :pc_17
    .line 76
    return-void
.end method

.method static synthetic lambda$photo$9(LComposer;)V
    .registers 3
    .line 70
    const/16 v0, 16
    const v1, 0xffffff
    invoke-static {v2, v0, v1}, LWidgets;->icon(LComposer;II)V
    return-void
.end method

.method static synthetic lambda$photo$8(ILDrawScope;)V
    .registers 4
    .line 69
    new-instance v0, LShape$Rounded;
    const/16 v1, 8
    invoke-direct {v0, v1}, LShape$Rounded;-><init>(I)V
    invoke-virtual {v3, v0, v2}, LDrawScope;->fill(LShape;I)V
    return-void
.end method

.method private synthetic lambda$gallery$7(ILComposer;)V
    .registers 5
    .line 63
    sget-object v0, LModifier;->NONE:LModifier;
    new-instance v1, LFeed$$ExternalSyntheticLambda5;
    invoke-direct {v1, v2, v3}, LFeed$$ExternalSyntheticLambda5;-><init>(LFeed;I)V
    invoke-static {v4, v0, v1}, LWidgets;->row(LComposer;LModifier;LAction;)V
    return-void
.end method

.method private synthetic lambda$gallery$6(ILComposer;)V
    .registers 5
    .line 64
    const/4 v0, 0
    :pc_1
    const/4 v1, 4
    if-ge v0, v1, :pc_16
    add-int v1, v3, v0
    invoke-static {v1}, LFeed;->color(I)I
    move-result v1
    invoke-direct {v2, v4, v1}, LFeed;->photo(LComposer;I)V
    add-int/lit8 v0, v0, 1
    goto :pc_1
    :pc_16
    .line 65
    return-void
.end method

.method private synthetic lambda$post$5(IILComposer;)V
    .registers 6
    .line 50
    invoke-static {v3}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    new-instance v1, LFeed$$ExternalSyntheticLambda3;
    invoke-direct {v1, v2, v3}, LFeed$$ExternalSyntheticLambda3;-><init>(LFeed;I)V
    invoke-virtual {v5, v0, v1}, LComposer;->skippable(Ljava/lang/Object;LAction;)V
    .line 54
    sget-object v2, LModifier;->NONE:LModifier;
    invoke-interface {v2}, LModifier;->fillMaxWidth()LModifier;
    move-result-object v2
    new-instance v0, LFeed$$ExternalSyntheticLambda4;
    invoke-direct {v0, v4, v3}, LFeed$$ExternalSyntheticLambda4;-><init>(II)V
    invoke-static {v5, v2, v0}, LWidgets;->row(LComposer;LModifier;LAction;)V
    .line 59
    return-void
.end method

.method static synthetic lambda$post$4(IILComposer;)V
    .registers 3
    .line 55
    invoke-static {v2, v0}, LWidgets;->counter(LComposer;I)V
    .line 56
    const/16 v0, 40
    invoke-static {v1, v0}, LFeed;->pick(II)I
    move-result v0
    invoke-static {v2, v0}, LWidgets;->counter(LComposer;I)V
    .line 57
    const/4 v0, 7
    invoke-static {v1, v0}, LFeed;->pick(II)I
    move-result v0
    invoke-static {v2, v0}, LWidgets;->counter(LComposer;I)V
    .line 58
    return-void
.end method

.method private synthetic lambda$post$3(ILComposer;)V
    .registers 4
    .line 51
    invoke-direct {v1, v3, v2}, LFeed;->message(LComposer;I)V
    .line 52
    add-int/lit8 v1, v2, 2
    const/16 v0, 21
    invoke-static {v2, v0}, LFeed;->pick(II)I
    move-result v2
    add-int/lit8 v2, v2, 10
    invoke-static {v1, v2}, LFeed;->words(II)Ljava/lang/String;
    move-result-object v1
    sget-object v2, LTextStyle;->BODY:LTextStyle;
    invoke-static {v3, v1, v2}, LWidgets;->text(LComposer;Ljava/lang/String;LTextStyle;)V
    .line 53
    return-void
.end method

.method static synthetic lambda$message$2(ILComposer;)V
    .registers 4
    .line 39
    const/16 v0, 40
    invoke-static {v2}, LFeed;->color(I)I
    move-result v1
    invoke-static {v3, v0, v1}, LWidgets;->icon(LComposer;II)V
    .line 40
    sget-object v0, LModifier;->NONE:LModifier;
    new-instance v1, LFeed$$ExternalSyntheticLambda10;
    invoke-direct {v1, v2}, LFeed$$ExternalSyntheticLambda10;-><init>(I)V
    invoke-static {v3, v0, v1}, LWidgets;->column(LComposer;LModifier;LAction;)V
    .line 44
    return-void
.end method

.method static synthetic lambda$message$1(ILComposer;)V
    .registers 4
    .line 41
    const/4 v0, 2
    invoke-static {v2, v0}, LFeed;->words(II)Ljava/lang/String;
    move-result-object v0
    sget-object v1, LTextStyle;->TITLE:LTextStyle;
    invoke-static {v3, v0, v1}, LWidgets;->text(LComposer;Ljava/lang/String;LTextStyle;)V
    .line 42
    add-int/lit8 v0, v2, 1
    const/16 v1, 9
    invoke-static {v2, v1}, LFeed;->pick(II)I
    move-result v2
    add-int/lit8 v2, v2, 4
    invoke-static {v0, v2}, LFeed;->words(II)Ljava/lang/String;
    move-result-object v2
    sget-object v0, LTextStyle;->BODY:LTextStyle;
    invoke-static {v3, v2, v0}, LWidgets;->text(LComposer;Ljava/lang/String;LTextStyle;)V
    .line 43
    return-void
.end method

.method static synthetic lambda$header$0(ILComposer;)V
    .registers 3
    .line 34
    const/4 v0, 2
    invoke-static {v1, v0}, LFeed;->words(II)Ljava/lang/String;
    move-result-object v1
    sget-object v0, LTextStyle;->TITLE:LTextStyle;
    invoke-static {v2, v1, v0}, LWidgets;->text(LComposer;Ljava/lang/String;LTextStyle;)V
    return-void
.end method

.method static constructor <clinit>()V
    .registers 8
    .line 6
    const/16 v0, 8
    new-array v0, v0, [I
    fill-array-data v0, :pc_32
    sput-object v0, LFeed;->MIX:[I
    .line 7
    const-string v6, "the"
    const-string v7, "silver"
    const-string v0, "river"
    const-string v1, "quiet"
    const-string v2, "lantern"
    const-string v3, "of"
    const-string v4, "morning"
    const-string v5, "field"
    filled-new-array/range {v0 .. v7}, [Ljava/lang/String;
    move-result-object v0
    sput-object v0, LFeed;->WORDS:[Ljava/lang/String;
    return-void
    :pc_32
    .array-data 4
        1
        1
        1
        2
        2
        3
        4
        5
    .end array-data
.end method

.method public static synthetic $r8$lambda$_A1CWCCsxM6dO5hIBINH7LXsZUQ(LFeed;IILComposer;)V
    .registers 4
    invoke-direct {v0, v1, v2, v3}, LFeed;->lambda$post$5(IILComposer;)V
    return-void
.end method

.method public static synthetic $r8$lambda$7_xtBYNjacLHWDuMThnlucbuPJ0(LFeed;ILComposer;)V
    .registers 3
    invoke-direct {v0, v1, v2}, LFeed;->lambda$gallery$7(ILComposer;)V
    return-void
.end method

.method public static synthetic $r8$lambda$0g2t3Ruf-qe4l92hrbDjwiN5twQ(LFeed;ILComposer;)V
    .registers 3
    invoke-direct {v0, v1, v2}, LFeed;->lambda$gallery$6(ILComposer;)V
    return-void
.end method

.method public static synthetic $r8$lambda$1AboKqjEjeCd7lKEdc1441l5J50(LFeed;ILComposer;)V
    .registers 3
    invoke-direct {v0, v1, v2}, LFeed;->lambda$post$3(ILComposer;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda2;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:I

.method public synthetic constructor <init>(I)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput v1, v0, LFeed$$ExternalSyntheticLambda2;->f$0:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget v0, v0, LFeed$$ExternalSyntheticLambda2;->f$0:I
    check-cast v1, LComposer;
    invoke-static {v0, v1}, LFeed;->lambda$header$0(ILComposer;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda1;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:I

.method public synthetic constructor <init>(I)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput v1, v0, LFeed$$ExternalSyntheticLambda1;->f$0:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget v0, v0, LFeed$$ExternalSyntheticLambda1;->f$0:I
    check-cast v1, LComposer;
    invoke-static {v0, v1}, LFeed;->lambda$message$2(ILComposer;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda11;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LFeed;
.field public final synthetic f$1:I
.field public final synthetic f$2:I

.method public synthetic constructor <init>(LFeed;II)V
    .registers 4
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LFeed$$ExternalSyntheticLambda11;->f$0:LFeed;
    iput v2, v0, LFeed$$ExternalSyntheticLambda11;->f$1:I
    iput v3, v0, LFeed$$ExternalSyntheticLambda11;->f$2:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 4
    iget-object v0, v2, LFeed$$ExternalSyntheticLambda11;->f$0:LFeed;
    iget v1, v2, LFeed$$ExternalSyntheticLambda11;->f$1:I
    iget v2, v2, LFeed$$ExternalSyntheticLambda11;->f$2:I
    check-cast v3, LComposer;
    invoke-static {v0, v1, v2, v3}, LFeed;->$r8$lambda$_A1CWCCsxM6dO5hIBINH7LXsZUQ(LFeed;IILComposer;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda9;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LFeed;
.field public final synthetic f$1:I

.method public synthetic constructor <init>(LFeed;I)V
    .registers 3
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LFeed$$ExternalSyntheticLambda9;->f$0:LFeed;
    iput v2, v0, LFeed$$ExternalSyntheticLambda9;->f$1:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 3
    iget-object v0, v1, LFeed$$ExternalSyntheticLambda9;->f$0:LFeed;
    iget v1, v1, LFeed$$ExternalSyntheticLambda9;->f$1:I
    check-cast v2, LComposer;
    invoke-static {v0, v1, v2}, LFeed;->$r8$lambda$7_xtBYNjacLHWDuMThnlucbuPJ0(LFeed;ILComposer;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda6;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:I

.method public synthetic constructor <init>(I)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput v1, v0, LFeed$$ExternalSyntheticLambda6;->f$0:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget v0, v0, LFeed$$ExternalSyntheticLambda6;->f$0:I
    check-cast v1, LDrawScope;
    invoke-static {v0, v1}, LFeed;->lambda$photo$8(ILDrawScope;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda7;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    check-cast v1, LComposer;
    invoke-static {v1}, LFeed;->lambda$photo$9(LComposer;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda8;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:I

.method public synthetic constructor <init>(I)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput v1, v0, LFeed$$ExternalSyntheticLambda8;->f$0:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget v0, v0, LFeed$$ExternalSyntheticLambda8;->f$0:I
    check-cast v1, LComposer;
    invoke-static {v0, v1}, LFeed;->lambda$tags$10(ILComposer;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:I
.field public final synthetic f$1:I

.method public synthetic constructor <init>(II)V
    .registers 3
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput v1, v0, LFeed$$ExternalSyntheticLambda0;->f$0:I
    iput v2, v0, LFeed$$ExternalSyntheticLambda0;->f$1:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 3
    iget v0, v1, LFeed$$ExternalSyntheticLambda0;->f$0:I
    iget v1, v1, LFeed$$ExternalSyntheticLambda0;->f$1:I
    check-cast v2, LComposer;
    invoke-static {v0, v1, v2}, LFeed;->lambda$download$13(IILComposer;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda12;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:I

.method public synthetic constructor <init>(I)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput v1, v0, LFeed$$ExternalSyntheticLambda12;->f$0:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget v0, v0, LFeed$$ExternalSyntheticLambda12;->f$0:I
    check-cast v1, LComposer;
    invoke-static {v0, v1}, LFeed;->lambda$download$11(ILComposer;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda13;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:I

.method public synthetic constructor <init>(I)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput v1, v0, LFeed$$ExternalSyntheticLambda13;->f$0:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget v0, v0, LFeed$$ExternalSyntheticLambda13;->f$0:I
    check-cast v1, LComposer;
    invoke-static {v0, v1}, LFeed;->lambda$download$12(ILComposer;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda5;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LFeed;
.field public final synthetic f$1:I

.method public synthetic constructor <init>(LFeed;I)V
    .registers 3
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LFeed$$ExternalSyntheticLambda5;->f$0:LFeed;
    iput v2, v0, LFeed$$ExternalSyntheticLambda5;->f$1:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 3
    iget-object v0, v1, LFeed$$ExternalSyntheticLambda5;->f$0:LFeed;
    iget v1, v1, LFeed$$ExternalSyntheticLambda5;->f$1:I
    check-cast v2, LComposer;
    invoke-static {v0, v1, v2}, LFeed;->$r8$lambda$0g2t3Ruf-qe4l92hrbDjwiN5twQ(LFeed;ILComposer;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda3;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LFeed;
.field public final synthetic f$1:I

.method public synthetic constructor <init>(LFeed;I)V
    .registers 3
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LFeed$$ExternalSyntheticLambda3;->f$0:LFeed;
    iput v2, v0, LFeed$$ExternalSyntheticLambda3;->f$1:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 3
    iget-object v0, v1, LFeed$$ExternalSyntheticLambda3;->f$0:LFeed;
    iget v1, v1, LFeed$$ExternalSyntheticLambda3;->f$1:I
    check-cast v2, LComposer;
    invoke-static {v0, v1, v2}, LFeed;->$r8$lambda$1AboKqjEjeCd7lKEdc1441l5J50(LFeed;ILComposer;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda4;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:I
.field public final synthetic f$1:I

.method public synthetic constructor <init>(II)V
    .registers 3
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput v1, v0, LFeed$$ExternalSyntheticLambda4;->f$0:I
    iput v2, v0, LFeed$$ExternalSyntheticLambda4;->f$1:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 3
    iget v0, v1, LFeed$$ExternalSyntheticLambda4;->f$0:I
    iget v1, v1, LFeed$$ExternalSyntheticLambda4;->f$1:I
    check-cast v2, LComposer;
    invoke-static {v0, v1, v2}, LFeed;->lambda$post$4(IILComposer;)V
    return-void
.end method

.class public final synthetic LFeed$$ExternalSyntheticLambda10;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:I

.method public synthetic constructor <init>(I)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput v1, v0, LFeed$$ExternalSyntheticLambda10;->f$0:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget v0, v0, LFeed$$ExternalSyntheticLambda10;->f$0:I
    check-cast v1, LComposer;
    invoke-static {v0, v1}, LFeed;->lambda$message$1(ILComposer;)V
    return-void
.end method

.class final LFling;
.super Ljava/lang/Object;
.source "Scrolling.java"

.field private static final THROWS:[F
.field private static final RESTING:F = 0.25f
.field private static final FRICTION:F = 2.0f
.field private final viewport:I
.field private thrown:I
.field private velocity:F

.method constructor <init>(I)V
    .registers 2
    .line 52
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    .line 53
    iput v1, v0, LFling;->viewport:I
    .line 54
    return-void
.end method

.method advance(F)I
    .registers 5
    .line 57
    iget v0, v3, LFling;->velocity:F
    invoke-static {v0}, Ljava/lang/Math;->abs(F)F
    move-result v0
    const/high16 v1, 0x3e800000
    cmpg-float v0, v0, v1
    if-gez v0, :pc_26
    sget-object v0, LFling;->THROWS:[F
    iget v1, v3, LFling;->thrown:I
    add-int/lit8 v2, v1, 1
    iput v2, v3, LFling;->thrown:I
    array-length v2, v0
    rem-int/2addr v1, v2
    aget v0, v0, v1
    iput v0, v3, LFling;->velocity:F
    :pc_26
    .line 58
    iget v0, v3, LFling;->velocity:F
    const/high16 v1, 0x40000000
    mul-float/2addr v1, v0
    mul-float/2addr v1, v4
    sub-float/2addr v0, v1
    iput v0, v3, LFling;->velocity:F
    .line 59
    iget v3, v3, LFling;->viewport:I
    int-to-float v3, v3
    mul-float/2addr v0, v3
    mul-float/2addr v0, v4
    float-to-int v3, v0
    return v3
.end method

.method static constructor <clinit>()V
    .registers 1
    .line 43
    const/4 v0, 7
    new-array v0, v0, [F
    fill-array-data v0, :pc_10
    sput-object v0, LFling;->THROWS:[F
    return-void
    nop
    :pc_10
    .array-data 4
        0x40400000
        0x40c00000
        0x40000000
        -0x3f800000
        0x41000000
        0x40a00000
        -0x40000000
    .end array-data
.end method

.class public LScrolling;
.super Ljava/lang/Object;
.source "Scrolling.java"

.field static final WIDTH:I = 360
.field static final HEIGHT:I = 3200
.field private final hertz:I
.field private final millis:LState;
    .annotation system Ldalvik/annotation/Signature;
        value = {"LState<", "Ljava/lang/Integer;", ">;"}
    .end annotation
.end field
.field private final seconds:LState;
    .annotation system Ldalvik/annotation/Signature;
        value = {"LState<", "Ljava/lang/Integer;", ">;"}
    .end annotation
.end field
.field private final fling:LFling;
.field private final list:LLazyColumn;
.field private final canvas:LCanvas;

.method constructor <init>(I)V
    .registers 7
    .line 20
    invoke-direct {v5}, Ljava/lang/Object;-><init>()V
    .line 14
    new-instance v0, LState;
    const/4 v1, 0
    invoke-static {v1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v2
    invoke-direct {v0, v2}, LState;-><init>(Ljava/lang/Object;)V
    iput-object v0, v5, LScrolling;->millis:LState;
    .line 15
    new-instance v2, LState;
    invoke-static {v1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    invoke-direct {v2, v1}, LState;-><init>(Ljava/lang/Object;)V
    iput-object v2, v5, LScrolling;->seconds:LState;
    .line 16
    new-instance v1, LFling;
    const/16 v3, 3200
    invoke-direct {v1, v3}, LFling;-><init>(I)V
    iput-object v1, v5, LScrolling;->fling:LFling;
    .line 17
    new-instance v1, LLazyColumn;
    new-instance v4, LFeed;
    invoke-direct {v4, v0, v2}, LFeed;-><init>(LState;LState;)V
    const/16 v0, 360
    invoke-direct {v1, v4, v0, v3}, LLazyColumn;-><init>(LFeed;II)V
    iput-object v1, v5, LScrolling;->list:LLazyColumn;
    .line 18
    new-instance v1, LCanvas;
    invoke-direct {v1, v0, v3}, LCanvas;-><init>(II)V
    iput-object v1, v5, LScrolling;->canvas:LCanvas;
    .line 21
    iput v6, v5, LScrolling;->hertz:I
    .line 22
    return-void
.end method

.method frame(I)V
    .registers 7
    .line 26
    iget-object v0, v5, LScrolling;->millis:LState;
    int-to-long v1, v6
    const-wide/16 v3, 1000
    mul-long/2addr v1, v3
    iget v3, v5, LScrolling;->hertz:I
    int-to-long v3, v3
    div-long/2addr v1, v3
    long-to-int v1, v1
    invoke-static {v1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    invoke-virtual {v0, v1}, LState;->set(Ljava/lang/Object;)V
    .line 27
    iget-object v0, v5, LScrolling;->seconds:LState;
    iget v1, v5, LScrolling;->hertz:I
    div-int/2addr v6, v1
    invoke-static {v6}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v6
    invoke-virtual {v0, v6}, LState;->set(Ljava/lang/Object;)V
    .line 28
    iget-object v6, v5, LScrolling;->list:LLazyColumn;
    iget-object v0, v5, LScrolling;->fling:LFling;
    iget v1, v5, LScrolling;->hertz:I
    int-to-float v1, v1
    const/high16 v2, 0x3f800000
    div-float/2addr v2, v1
    invoke-virtual {v0, v2}, LFling;->advance(F)I
    move-result v0
    invoke-virtual {v6, v0}, LLazyColumn;->scrollBy(I)V
    .line 29
    iget-object v6, v5, LScrolling;->list:LLazyColumn;
    iget-object v5, v5, LScrolling;->canvas:LCanvas;
    invoke-virtual {v6, v5}, LLazyColumn;->draw(LCanvas;)V
    .line 30
    return-void
.end method

.method public static main([Ljava/lang/String;)V
    .registers 6
    .line 33
    array-length v0, v5
    const/4 v1, 0
    if-lez v0, :pc_11
    aget-object v0, v5, v1
    invoke-static {v0}, Ljava/lang/Integer;->parseInt(Ljava/lang/String;)I
    move-result v0
    goto :pc_13
    :pc_11
    const/16 v0, 300
    :pc_13
    .line 34
    new-instance v2, LScrolling;
    array-length v3, v5
    const/4 v4, 1
    if-le v3, v4, :pc_26
    aget-object v5, v5, v4
    invoke-static {v5}, Ljava/lang/Integer;->parseInt(Ljava/lang/String;)I
    move-result v5
    goto :pc_28
    :pc_26
    const/16 v5, 60
    :pc_28
    invoke-direct {v2, v5}, LScrolling;-><init>(I)V
    :pc_31
    .line 35
    if-ge v1, v0, :pc_39
    invoke-virtual {v2, v1}, LScrolling;->frame(I)V
    add-int/lit8 v1, v1, 1
    goto :pc_31
    :pc_39
    .line 36
    sget-object v5, Ljava/lang/System;->out:Ljava/io/PrintStream;
    iget-object v1, v2, LScrolling;->list:LLazyColumn;
    invoke-virtual {v1}, LLazyColumn;->entered()I
    move-result v1
    iget-object v2, v2, LScrolling;->canvas:LCanvas;
    invoke-virtual {v2}, LCanvas;->checksum()I
    move-result v2
    new-instance v3, Ljava/lang/StringBuilder;
    invoke-direct {v3}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3, v0}, Ljava/lang/StringBuilder;->append(I)Ljava/lang/StringBuilder;
    const-string v0, " frames, "
    invoke-virtual {v3, v0}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v3, v1}, Ljava/lang/StringBuilder;->append(I)Ljava/lang/StringBuilder;
    const-string v0, " rows entered, checksum "
    invoke-virtual {v3, v0}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v3, v2}, Ljava/lang/StringBuilder;->append(I)Ljava/lang/StringBuilder;
    invoke-virtual {v3}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v0
    invoke-virtual {v5, v0}, Ljava/io/PrintStream;->println(Ljava/lang/String;)V
    .line 37
    return-void
.end method

.class final LLazyColumn$Row;
.super Lcom/android/tools/r8/RecordTag;
.source "LazyColumn.java"

.annotation system Ldalvik/annotation/EnclosingClass;
    value = LLazyColumn;
.end annotation

.annotation system Ldalvik/annotation/InnerClass;
    accessFlags = 26
    name = "Row"
.end annotation

.field private final kind:I
.field private final composer:LComposer;

.method private constructor <init>(ILComposer;)V
    .registers 3
    .line 4
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LLazyColumn$Row;->kind:I
    iput-object v2, v0, LLazyColumn$Row;->composer:LComposer;
    return-void
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 4
    invoke-direct {v2}, LLazyColumn$Row;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LLazyColumn$Row;
    const-string v1, "kind;composer"
    invoke-static {v2, v0, v1}, LLazyColumn$Row$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 4
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LLazyColumn$Row;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LLazyColumn$Row$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 4
    invoke-direct {v0, v1}, LLazyColumn$Row;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public kind()I
    .registers 1
    .line 4
    iget v0, v0, LLazyColumn$Row;->kind:I
    return v0
.end method

.method public composer()LComposer;
    .registers 1
    .line 4
    iget-object v0, v0, LLazyColumn$Row;->composer:LComposer;
    return-object v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 2
    iget v0, v1, LLazyColumn$Row;->kind:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    iget-object v1, v1, LLazyColumn$Row;->composer:LComposer;
    filled-new-array {v0, v1}, [Ljava/lang/Object;
    move-result-object v1
    return-object v1
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LLazyColumn$Row;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LLazyColumn$Row;
    invoke-direct {v4}, LLazyColumn$Row;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.method synthetic constructor <init>(ILComposer;LLazyColumn$Row-IA;)V
    .registers 4
    invoke-direct {v0, v1, v2}, LLazyColumn$Row;-><init>(ILComposer;)V
    return-void
.end method

.class public final synthetic LLazyColumn$Row$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.class final LLazyColumn;
.super Ljava/lang/Object;
.source "LazyColumn.java"

.annotation system Ldalvik/annotation/MemberClasses;
    value = {LLazyColumn$Row;}
.end annotation

.field private final feed:LFeed;
.field private final constraints:LConstraints;
.field private final height:I
.field private final visible:LMutableVector;
    .annotation system Ldalvik/annotation/Signature;
        value = {"LMutableVector<", "LLazyColumn$Row;", ">;"}
    .end annotation
.end field
.field private final spareByKind:LMutableVector;
    .annotation system Ldalvik/annotation/Signature;
        value = {"LMutableVector<", "LMutableVector<", "LLazyColumn$Row;", ">;>;"}
    .end annotation
.end field
.field private firstIndex:I
.field private top:I
.field private entered:I

.method constructor <init>(LFeed;II)V
    .registers 6
    .line 16
    invoke-direct {v2}, Ljava/lang/Object;-><init>()V
    .line 9
    new-instance v0, LMutableVector;
    invoke-direct {v0}, LMutableVector;-><init>()V
    iput-object v0, v2, LLazyColumn;->visible:LMutableVector;
    .line 10
    new-instance v0, LMutableVector;
    invoke-direct {v0}, LMutableVector;-><init>()V
    iput-object v0, v2, LLazyColumn;->spareByKind:LMutableVector;
    .line 17
    iput-object v3, v2, LLazyColumn;->feed:LFeed;
    .line 18
    new-instance v3, LConstraints;
    const/high16 v0, 0x100000
    const/4 v1, 0
    invoke-direct {v3, v4, v4, v1, v0}, LConstraints;-><init>(IIII)V
    iput-object v3, v2, LLazyColumn;->constraints:LConstraints;
    .line 19
    iput v5, v2, LLazyColumn;->height:I
    :pc_31
    .line 20
    const/4 v3, 6
    if-ge v1, v3, :pc_47
    iget-object v3, v2, LLazyColumn;->spareByKind:LMutableVector;
    new-instance v4, LMutableVector;
    invoke-direct {v4}, LMutableVector;-><init>()V
    invoke-virtual {v3, v4}, LMutableVector;->add(Ljava/lang/Object;)V
    add-int/lit8 v1, v1, 1
    goto :pc_31
    :pc_47
    .line 21
    return-void
.end method

.method entered()I
    .registers 1
    .line 24
    iget v0, v0, LLazyColumn;->entered:I
    return v0
.end method

.method scrollBy(I)V
    .registers 7
    .line 28
    iget v0, v5, LLazyColumn;->top:I
    sub-int/2addr v0, v6
    iput v0, v5, LLazyColumn;->top:I
    :pc_5
    .line 29
    iget v6, v5, LLazyColumn;->top:I
    .line 31
    const/4 v0, 0
    .line 29
    if-lez v6, :pc_47
    .line 30
    iget-object v6, v5, LLazyColumn;->visible:LMutableVector;
    iget v1, v5, LLazyColumn;->firstIndex:I
    add-int/lit8 v1, v1, -1
    iput v1, v5, LLazyColumn;->firstIndex:I
    invoke-direct {v5, v1}, LLazyColumn;->enter(I)LLazyColumn$Row;
    move-result-object v1
    invoke-virtual {v6, v1}, LMutableVector;->addFirst(Ljava/lang/Object;)V
    .line 31
    iget v6, v5, LLazyColumn;->top:I
    iget-object v1, v5, LLazyColumn;->visible:LMutableVector;
    invoke-virtual {v1, v0}, LMutableVector;->get(I)Ljava/lang/Object;
    move-result-object v0
    check-cast v0, LLazyColumn$Row;
    invoke-direct {v5, v0}, LLazyColumn;->measure(LLazyColumn$Row;)LPlaceable;
    move-result-object v0
    invoke-interface {v0}, LPlaceable;->height()I
    move-result v0
    sub-int/2addr v6, v0
    iput v6, v5, LLazyColumn;->top:I
    goto :pc_5
    :pc_47
    move v1, v0
    :pc_48
    .line 35
    iget v2, v5, LLazyColumn;->height:I
    if-ge v6, v2, :pc_134
    .line 36
    iget-object v2, v5, LLazyColumn;->visible:LMutableVector;
    invoke-virtual {v2}, LMutableVector;->size()I
    move-result v2
    if-ne v1, v2, :pc_72
    iget-object v2, v5, LLazyColumn;->visible:LMutableVector;
    iget v3, v5, LLazyColumn;->firstIndex:I
    add-int/2addr v3, v1
    invoke-direct {v5, v3}, LLazyColumn;->enter(I)LLazyColumn$Row;
    move-result-object v3
    invoke-virtual {v2, v3}, LMutableVector;->add(Ljava/lang/Object;)V
    :pc_72
    .line 37
    iget-object v2, v5, LLazyColumn;->visible:LMutableVector;
    invoke-virtual {v2, v1}, LMutableVector;->get(I)Ljava/lang/Object;
    move-result-object v2
    check-cast v2, LLazyColumn$Row;
    invoke-direct {v5, v2}, LLazyColumn;->measure(LLazyColumn$Row;)LPlaceable;
    move-result-object v2
    .line 38
    invoke-interface {v2}, LPlaceable;->height()I
    move-result v3
    add-int/2addr v3, v6
    if-lez v3, :pc_102
    .line 39
    new-instance v3, LOffset;
    invoke-direct {v3, v0, v6}, LOffset;-><init>(II)V
    invoke-interface {v2, v3}, LPlaceable;->placeAt(LOffset;)V
    .line 40
    add-int/lit8 v1, v1, 1
    goto :pc_128
    :pc_102
    .line 42
    iget-object v3, v5, LLazyColumn;->visible:LMutableVector;
    invoke-virtual {v3, v0}, LMutableVector;->removeAt(I)Ljava/lang/Object;
    move-result-object v3
    check-cast v3, LLazyColumn$Row;
    invoke-direct {v5, v3}, LLazyColumn;->leave(LLazyColumn$Row;)V
    .line 43
    iget v3, v5, LLazyColumn;->firstIndex:I
    add-int/lit8 v3, v3, 1
    iput v3, v5, LLazyColumn;->firstIndex:I
    .line 44
    iget v3, v5, LLazyColumn;->top:I
    invoke-interface {v2}, LPlaceable;->height()I
    move-result v4
    add-int/2addr v3, v4
    iput v3, v5, LLazyColumn;->top:I
    :pc_128
    .line 46
    invoke-interface {v2}, LPlaceable;->height()I
    move-result v2
    add-int/2addr v6, v2
    .line 47
    goto :pc_48
    :pc_134
    .line 48
    iget-object v6, v5, LLazyColumn;->visible:LMutableVector;
    invoke-virtual {v6}, LMutableVector;->size()I
    move-result v6
    if-le v6, v1, :pc_154
    iget-object v6, v5, LLazyColumn;->visible:LMutableVector;
    invoke-virtual {v6}, LMutableVector;->removeLast()Ljava/lang/Object;
    move-result-object v6
    check-cast v6, LLazyColumn$Row;
    invoke-direct {v5, v6}, LLazyColumn;->leave(LLazyColumn$Row;)V
    goto :pc_134
    :pc_154
    .line 49
    return-void
.end method

.method draw(LCanvas;)V
    .registers 3
    .line 52
    iget-object v1, v1, LLazyColumn;->visible:LMutableVector;
    new-instance v0, LLazyColumn$$ExternalSyntheticLambda0;
    invoke-direct {v0, v2}, LLazyColumn$$ExternalSyntheticLambda0;-><init>(LCanvas;)V
    invoke-virtual {v1, v0}, LMutableVector;->forEach(LAction;)V
    .line 53
    return-void
.end method

.method private measure(LLazyColumn$Row;)LPlaceable;
    .registers 3
    .line 56
    invoke-virtual {v2}, LLazyColumn$Row;->composer()LComposer;
    move-result-object v0
    invoke-virtual {v0}, LComposer;->recomposeIfInvalid()V
    .line 57
    invoke-virtual {v2}, LLazyColumn$Row;->composer()LComposer;
    move-result-object v2
    invoke-virtual {v2}, LComposer;->root()LLayoutNode;
    move-result-object v2
    iget-object v1, v1, LLazyColumn;->constraints:LConstraints;
    invoke-virtual {v2, v1}, LLayoutNode;->measure(LConstraints;)LPlaceable;
    move-result-object v1
    return-object v1
.end method

.method private enter(I)LLazyColumn$Row;
    .registers 6
    .line 61
    iget-object v0, v4, LLazyColumn;->feed:LFeed;
    invoke-virtual {v0, v5}, LFeed;->kindOf(I)I
    move-result v0
    .line 62
    iget-object v1, v4, LLazyColumn;->spareByKind:LMutableVector;
    invoke-virtual {v1, v0}, LMutableVector;->get(I)Ljava/lang/Object;
    move-result-object v1
    check-cast v1, LMutableVector;
    .line 63
    invoke-virtual {v1}, LMutableVector;->isEmpty()Z
    move-result v2
    if-eqz v2, :pc_32
    new-instance v1, LLazyColumn$Row;
    new-instance v2, LComposer;
    invoke-direct {v2}, LComposer;-><init>()V
    const/4 v3, 0
    invoke-direct {v1, v0, v2, v3}, LLazyColumn$Row;-><init>(ILComposer;LLazyColumn$Row-IA;)V
    goto :pc_39
    :pc_32
    invoke-virtual {v1}, LMutableVector;->removeLast()Ljava/lang/Object;
    move-result-object v0
    move-object v1, v0
    check-cast v1, LLazyColumn$Row;
    :pc_39
    .line 64
    invoke-virtual {v1}, LLazyColumn$Row;->composer()LComposer;
    move-result-object v0
    new-instance v2, LLazyColumn$$ExternalSyntheticLambda1;
    invoke-direct {v2, v4, v5}, LLazyColumn$$ExternalSyntheticLambda1;-><init>(LLazyColumn;I)V
    invoke-virtual {v0, v2}, LComposer;->setContent(LAction;)V
    .line 65
    iget v5, v4, LLazyColumn;->entered:I
    add-int/lit8 v5, v5, 1
    iput v5, v4, LLazyColumn;->entered:I
    .line 66
    return-object v1
.end method

.method private leave(LLazyColumn$Row;)V
    .registers 3
    .line 70
    iget-object v1, v1, LLazyColumn;->spareByKind:LMutableVector;
    invoke-virtual {v2}, LLazyColumn$Row;->kind()I
    move-result v0
    invoke-virtual {v1, v0}, LMutableVector;->get(I)Ljava/lang/Object;
    move-result-object v1
    check-cast v1, LMutableVector;
    invoke-virtual {v1, v2}, LMutableVector;->add(Ljava/lang/Object;)V
    .line 71
    return-void
.end method

.method private synthetic lambda$enter$1(ILComposer;)V
    .registers 3
    .line 64
    iget-object v0, v0, LLazyColumn;->feed:LFeed;
    invoke-virtual {v0, v2, v1}, LFeed;->item(LComposer;I)V
    return-void
.end method

.method static synthetic lambda$draw$0(LCanvas;LLazyColumn$Row;)V
    .registers 2
    .line 52
    invoke-virtual {v1}, LLazyColumn$Row;->composer()LComposer;
    move-result-object v1
    invoke-virtual {v1}, LComposer;->root()LLayoutNode;
    move-result-object v1
    invoke-virtual {v1, v0}, LLayoutNode;->draw(LCanvas;)V
    return-void
.end method

.method public static synthetic $r8$lambda$MX71bFEYPFJ2t_-zbRAtnBxD2Ig(LLazyColumn;ILComposer;)V
    .registers 3
    invoke-direct {v0, v1, v2}, LLazyColumn;->lambda$enter$1(ILComposer;)V
    return-void
.end method

.class public final synthetic LLazyColumn$$ExternalSyntheticLambda0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LCanvas;

.method public synthetic constructor <init>(LCanvas;)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LLazyColumn$$ExternalSyntheticLambda0;->f$0:LCanvas;
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget-object v0, v0, LLazyColumn$$ExternalSyntheticLambda0;->f$0:LCanvas;
    check-cast v1, LLazyColumn$Row;
    invoke-static {v0, v1}, LLazyColumn;->lambda$draw$0(LCanvas;LLazyColumn$Row;)V
    return-void
.end method

.class public final synthetic LLazyColumn$Row-IA;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.class public final synthetic LLazyColumn$$ExternalSyntheticLambda1;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LLazyColumn;
.field public final synthetic f$1:I

.method public synthetic constructor <init>(LLazyColumn;I)V
    .registers 3
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LLazyColumn$$ExternalSyntheticLambda1;->f$0:LLazyColumn;
    iput v2, v0, LLazyColumn$$ExternalSyntheticLambda1;->f$1:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 3
    iget-object v0, v1, LLazyColumn$$ExternalSyntheticLambda1;->f$0:LLazyColumn;
    iget v1, v1, LLazyColumn$$ExternalSyntheticLambda1;->f$1:I
    check-cast v2, LComposer;
    invoke-static {v0, v1, v2}, LLazyColumn;->$r8$lambda$MX71bFEYPFJ2t_-zbRAtnBxD2Ig(LLazyColumn;ILComposer;)V
    return-void
.end method

.class final LParagraph$Line;
.super Lcom/android/tools/r8/RecordTag;
.source "Widgets.java"

.annotation system Ldalvik/annotation/EnclosingClass;
    value = LParagraph;
.end annotation

.annotation system Ldalvik/annotation/InnerClass;
    accessFlags = 26
    name = "Line"
.end annotation

.field private final glyphs:I
.field private final top:I

.method private constructor <init>(II)V
    .registers 3
    .line 73
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LParagraph$Line;->glyphs:I
    iput v2, v0, LParagraph$Line;->top:I
    return-void
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 73
    invoke-direct {v2}, LParagraph$Line;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LParagraph$Line;
    const-string v1, "glyphs;top"
    invoke-static {v2, v0, v1}, LParagraph$Line$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 73
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LParagraph$Line;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LParagraph$Line$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 73
    invoke-direct {v0, v1}, LParagraph$Line;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public glyphs()I
    .registers 1
    .line 73
    iget v0, v0, LParagraph$Line;->glyphs:I
    return v0
.end method

.method public top()I
    .registers 1
    .line 73
    iget v0, v0, LParagraph$Line;->top:I
    return v0
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 2
    iget v0, v1, LParagraph$Line;->glyphs:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    iget v1, v1, LParagraph$Line;->top:I
    invoke-static {v1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    filled-new-array {v0, v1}, [Ljava/lang/Object;
    move-result-object v1
    return-object v1
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LParagraph$Line;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LParagraph$Line;
    invoke-direct {v4}, LParagraph$Line;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.method synthetic constructor <init>(IILParagraph$Line-IA;)V
    .registers 4
    invoke-direct {v0, v1, v2}, LParagraph$Line;-><init>(II)V
    return-void
.end method

.class public final synthetic LParagraph$Line$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.class final LParagraph;
.super Ljava/lang/Object;
.source "Widgets.java"
.implements LMeasurePolicy;

.annotation system Ldalvik/annotation/MemberClasses;
    value = {LParagraph$Line;}
.end annotation

.field private final text:Ljava/lang/CharSequence;
.field private final style:LTextStyle;
.field private final lines:LMutableVector;
    .annotation system Ldalvik/annotation/Signature;
        value = {"LMutableVector<", "LParagraph$Line;", ">;"}
    .end annotation
.end field

.method constructor <init>(Ljava/lang/CharSequence;LTextStyle;)V
    .registers 4
    .line 79
    invoke-direct {v1}, Ljava/lang/Object;-><init>()V
    .line 77
    new-instance v0, LMutableVector;
    invoke-direct {v0}, LMutableVector;-><init>()V
    iput-object v0, v1, LParagraph;->lines:LMutableVector;
    .line 80
    iput-object v2, v1, LParagraph;->text:Ljava/lang/CharSequence;
    .line 81
    iput-object v3, v1, LParagraph;->style:LTextStyle;
    .line 82
    return-void
.end method

.method public measure(LMutableVector;LConstraints;)LMeasureResult;
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LMutableVector<", "LLayoutNode;", ">;", "LConstraints;", ")", "LMeasureResult;"}
    .end annotation
    .registers 9
    .line 85
    iget-object v7, v6, LParagraph;->lines:LMutableVector;
    invoke-virtual {v7}, LMutableVector;->clear()V
    .line 86
    const/4 v7, 0
    move v0, v7
    move v1, v7
    move v2, v7
    :pc_9
    .line 88
    iget-object v3, v6, LParagraph;->text:Ljava/lang/CharSequence;
    invoke-interface {v3}, Ljava/lang/CharSequence;->length()I
    move-result v3
    if-ge v0, v3, :pc_54
    .line 89
    iget-object v3, v6, LParagraph;->text:Ljava/lang/CharSequence;
    invoke-interface {v3, v0}, Ljava/lang/CharSequence;->charAt(I)C
    move-result v3
    .line 90
    iget-object v4, v6, LParagraph;->style:LTextStyle;
    invoke-virtual {v4, v3}, LTextStyle;->advance(C)I
    move-result v4
    add-int/2addr v4, v2
    invoke-virtual {v8}, LConstraints;->maxWidth()I
    move-result v5
    if-le v4, v5, :pc_41
    .line 91
    invoke-direct {v6, v1}, LParagraph;->endLine(I)V
    move v2, v7
    move v1, v7
    :pc_41
    .line 94
    iget-object v4, v6, LParagraph;->style:LTextStyle;
    invoke-virtual {v4, v3}, LTextStyle;->advance(C)I
    move-result v4
    add-int/2addr v2, v4
    .line 95
    mul-int/lit8 v1, v1, 31
    add-int/2addr v1, v3
    .line 88
    add-int/lit8 v0, v0, 1
    goto :pc_9
    :pc_54
    .line 97
    invoke-direct {v6, v1}, LParagraph;->endLine(I)V
    .line 98
    iget-object v7, v6, LParagraph;->lines:LMutableVector;
    invoke-virtual {v7}, LMutableVector;->size()I
    move-result v7
    .line 88
    const/4 v0, 1
    .line 98
    if-le v7, v0, :pc_70
    invoke-virtual {v8}, LConstraints;->maxWidth()I
    move-result v2
    :pc_70
    invoke-direct {v6}, LParagraph;->height()I
    move-result v6
    new-instance v7, LParagraph$$ExternalSyntheticLambda1;
    invoke-direct {v7}, LParagraph$$ExternalSyntheticLambda1;-><init>()V
    invoke-virtual {v8, v2, v6, v7}, LConstraints;->layout(IILAction;)LMeasureResult;
    move-result-object v6
    return-object v6
.end method

.method paint(LDrawScope;)V
    .registers 5
    .line 102
    invoke-virtual {v4}, LDrawScope;->bounds()LRect;
    move-result-object v0
    .line 103
    iget-object v1, v3, LParagraph;->lines:LMutableVector;
    new-instance v2, LParagraph$$ExternalSyntheticLambda0;
    invoke-direct {v2, v3, v4, v0}, LParagraph$$ExternalSyntheticLambda0;-><init>(LParagraph;LDrawScope;LRect;)V
    invoke-virtual {v1, v2}, LMutableVector;->forEach(LAction;)V
    .line 104
    return-void
.end method

.method private endLine(I)V
    .registers 5
    .line 107
    iget-object v0, v3, LParagraph;->lines:LMutableVector;
    new-instance v1, LParagraph$Line;
    invoke-direct {v3}, LParagraph;->height()I
    move-result v3
    const/4 v2, 0
    invoke-direct {v1, v4, v3, v2}, LParagraph$Line;-><init>(IILParagraph$Line-IA;)V
    invoke-virtual {v0, v1}, LMutableVector;->add(Ljava/lang/Object;)V
    .line 108
    return-void
.end method

.method private height()I
    .registers 2
    .line 111
    iget-object v0, v1, LParagraph;->lines:LMutableVector;
    invoke-virtual {v0}, LMutableVector;->size()I
    move-result v0
    iget-object v1, v1, LParagraph;->style:LTextStyle;
    invoke-virtual {v1}, LTextStyle;->lineHeight()I
    move-result v1
    mul-int/2addr v0, v1
    return v0
.end method

.method private synthetic lambda$paint$1(LDrawScope;LRect;LParagraph$Line;)V
    .registers 6
    .line 103
    invoke-virtual {v3}, LDrawScope;->canvas()LCanvas;
    move-result-object v3
    invoke-virtual {v5}, LParagraph$Line;->glyphs()I
    move-result v0
    invoke-virtual {v4}, LRect;->left()I
    move-result v1
    invoke-virtual {v4}, LRect;->top()I
    move-result v4
    invoke-virtual {v5}, LParagraph$Line;->top()I
    move-result v5
    add-int/2addr v4, v5
    iget-object v2, v2, LParagraph;->style:LTextStyle;
    invoke-virtual {v2}, LTextStyle;->color()I
    move-result v2
    invoke-virtual {v3, v0, v1, v4, v2}, LCanvas;->drawText(IIII)V
    return-void
.end method

.method static synthetic lambda$measure$0(LOffset;)V
    .registers 1
    .line 98
    return-void
.end method

.method public static synthetic $r8$lambda$aoF_4SSc4u5HMp_t9Z5dMFt-wOw(LParagraph;LDrawScope;LRect;LParagraph$Line;)V
    .registers 4
    invoke-direct {v0, v1, v2, v3}, LParagraph;->lambda$paint$1(LDrawScope;LRect;LParagraph$Line;)V
    return-void
.end method

.class public final synthetic LParagraph$$ExternalSyntheticLambda1;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    check-cast v1, LOffset;
    invoke-static {v1}, LParagraph;->lambda$measure$0(LOffset;)V
    return-void
.end method

.class public final synthetic LParagraph$$ExternalSyntheticLambda0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LParagraph;
.field public final synthetic f$1:LDrawScope;
.field public final synthetic f$2:LRect;

.method public synthetic constructor <init>(LParagraph;LDrawScope;LRect;)V
    .registers 4
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LParagraph$$ExternalSyntheticLambda0;->f$0:LParagraph;
    iput-object v2, v0, LParagraph$$ExternalSyntheticLambda0;->f$1:LDrawScope;
    iput-object v3, v0, LParagraph$$ExternalSyntheticLambda0;->f$2:LRect;
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 4
    iget-object v0, v2, LParagraph$$ExternalSyntheticLambda0;->f$0:LParagraph;
    iget-object v1, v2, LParagraph$$ExternalSyntheticLambda0;->f$1:LDrawScope;
    iget-object v2, v2, LParagraph$$ExternalSyntheticLambda0;->f$2:LRect;
    check-cast v3, LParagraph$Line;
    invoke-static {v0, v1, v2, v3}, LParagraph;->$r8$lambda$aoF_4SSc4u5HMp_t9Z5dMFt-wOw(LParagraph;LDrawScope;LRect;LParagraph$Line;)V
    return-void
.end method

.class public final synthetic LParagraph$Line-IA;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.class final LTextStyle;
.super Lcom/android/tools/r8/RecordTag;
.source "Widgets.java"

.field private final size:I
.field private final color:I
.field static final TITLE:LTextStyle;
.field static final BODY:LTextStyle;
.field static final LABEL:LTextStyle;

.method constructor <init>(II)V
    .registers 3
    .line 57
    invoke-direct {v0}, Lcom/android/tools/r8/RecordTag;-><init>()V
    iput v1, v0, LTextStyle;->size:I
    iput v2, v0, LTextStyle;->color:I
    return-void
.end method

.method advance(C)I
    .registers 3
    .line 63
    iget v1, v1, LTextStyle;->size:I
    const/16 v0, 32
    if-eq v2, v0, :pc_17
    const/16 v0, 105
    if-eq v2, v0, :pc_17
    const/16 v0, 108
    if-ne v2, v0, :pc_15
    goto :pc_17
    :pc_15
    const/4 v2, 6
    goto :pc_18
    :pc_17
    const/4 v2, 3
    :pc_18
    mul-int/2addr v1, v2
    div-int/lit8 v1, v1, 10
    return v1
.end method

.method lineHeight()I
    .registers 1
    .line 67
    iget v0, v0, LTextStyle;->size:I
    mul-int/lit8 v0, v0, 4
    div-int/lit8 v0, v0, 3
    return v0
.end method

.method public final toString()Ljava/lang/String;
    .registers 3
    .line 57
    invoke-direct {v2}, LTextStyle;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v2
    const-class v0, LTextStyle;
    const-string v1, "size;color"
    invoke-static {v2, v0, v1}, LTextStyle$$ExternalSyntheticRecord0;->m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public final hashCode()I
    .registers 2
    .line 57
    invoke-virtual {v1}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v0
    invoke-direct {v1}, LTextStyle;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v1
    invoke-static {v0, v1}, LTextStyle$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I
    move-result v1
    return v1
.end method

.method public final equals(Ljava/lang/Object;)Z
    .registers 2
    .line 57
    invoke-direct {v0, v1}, LTextStyle;->$record$equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method

.method public size()I
    .registers 1
    .line 57
    iget v0, v0, LTextStyle;->size:I
    return v0
.end method

.method public color()I
    .registers 1
    .line 57
    iget v0, v0, LTextStyle;->color:I
    return v0
.end method

.method static constructor <clinit>()V
    .registers 3
    .line 58
    new-instance v0, LTextStyle;
    const/16 v1, 18
    const v2, 0x1d1b20
    invoke-direct {v0, v1, v2}, LTextStyle;-><init>(II)V
    sput-object v0, LTextStyle;->TITLE:LTextStyle;
    .line 59
    new-instance v0, LTextStyle;
    const/16 v1, 14
    invoke-direct {v0, v1, v2}, LTextStyle;-><init>(II)V
    sput-object v0, LTextStyle;->BODY:LTextStyle;
    .line 60
    new-instance v0, LTextStyle;
    const/16 v1, 11
    const v2, 0x49454f
    invoke-direct {v0, v1, v2}, LTextStyle;-><init>(II)V
    sput-object v0, LTextStyle;->LABEL:LTextStyle;
    return-void
.end method

.method private synthetic $record$getFieldsAsObjects()[Ljava/lang/Object;
    .registers 2
    iget v0, v1, LTextStyle;->size:I
    invoke-static {v0}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    iget v1, v1, LTextStyle;->color:I
    invoke-static {v1}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v1
    filled-new-array {v0, v1}, [Ljava/lang/Object;
    move-result-object v1
    return-object v1
.end method

.method private synthetic $record$equals(Ljava/lang/Object;)Z
    .registers 5
    const/4 v0, 0
    if-nez v4, :pc_4
    return v0
    :pc_4
    invoke-virtual {v3}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v1
    invoke-virtual {v4}, Ljava/lang/Object;->getClass()Ljava/lang/Class;
    move-result-object v2
    if-eq v1, v2, :pc_15
    return v0
    :pc_15
    invoke-direct {v3}, LTextStyle;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v3
    check-cast v4, LTextStyle;
    invoke-direct {v4}, LTextStyle;->$record$getFieldsAsObjects()[Ljava/lang/Object;
    move-result-object v4
    invoke-static {v3, v4}, Ljava/util/Arrays;->equals([Ljava/lang/Object;[Ljava/lang/Object;)Z
    move-result v3
    return v3
.end method

.class public final synthetic LTextStyle$$ExternalSyntheticRecord0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"

.method public static synthetic m([Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/String;
    .registers 5
    invoke-virtual {v4}, Ljava/lang/String;->length()I
    move-result v0
    const/4 v1, 0
    if-nez v0, :pc_10
    new-array v4, v1, [Ljava/lang/String;
    goto :pc_16
    :pc_10
    const-string v0, ";"
    invoke-virtual {v4, v0}, Ljava/lang/String;->split(Ljava/lang/String;)[Ljava/lang/String;
    move-result-object v4
    :pc_16
    new-instance v0, Ljava/lang/StringBuilder;
    invoke-direct {v0}, Ljava/lang/StringBuilder;-><init>()V
    invoke-virtual {v3}, Ljava/lang/Class;->getSimpleName()Ljava/lang/String;
    move-result-object v3
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "["
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_33
    array-length v3, v4
    if-ge v1, v3, :pc_64
    aget-object v3, v4, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    const-string v3, "="
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    aget-object v3, v2, v1
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/Object;)Ljava/lang/StringBuilder;
    array-length v3, v4
    add-int/lit8 v3, v3, -1
    if-eq v1, v3, :pc_61
    const-string v3, ", "
    invoke-virtual {v0, v3}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    :pc_61
    add-int/lit8 v1, v1, 1
    goto :pc_33
    :pc_64
    const-string v2, "]"
    invoke-virtual {v0, v2}, Ljava/lang/StringBuilder;->append(Ljava/lang/String;)Ljava/lang/StringBuilder;
    invoke-virtual {v0}, Ljava/lang/StringBuilder;->toString()Ljava/lang/String;
    move-result-object v2
    return-object v2
.end method

.method public static synthetic m(Ljava/lang/Class;[Ljava/lang/Object;)I
    .registers 4
    const/4 v2, 0
    move v0, v2
    :pc_2
    array-length v1, v3
    if-ge v2, v1, :pc_17
    mul-int/lit8 v0, v0, 31
    aget-object v1, v3, v2
    invoke-static {v1}, Ljava/util/Objects;->hashCode(Ljava/lang/Object;)I
    move-result v1
    add-int/2addr v0, v1
    add-int/lit8 v2, v2, 1
    goto :pc_2
    :pc_17
    return v0
.end method

.class final LWidgets;
.super Ljava/lang/Object;
.source "Widgets.java"

.method constructor <init>()V
    .registers 1
    .line 3
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method static row(LComposer;LModifier;LAction;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LComposer;", "LModifier;", "LAction<", "LComposer;", ">;)V"}
    .end annotation
    .registers 4
    .line 5
    sget-object v0, LLayouts;->ROW:LMeasurePolicy;
    invoke-virtual {v1, v0, v2, v3}, LComposer;->emit(LMeasurePolicy;LModifier;LAction;)V
    .line 6
    return-void
.end method

.method static column(LComposer;LModifier;LAction;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LComposer;", "LModifier;", "LAction<", "LComposer;", ">;)V"}
    .end annotation
    .registers 4
    .line 9
    sget-object v0, LLayouts;->COLUMN:LMeasurePolicy;
    invoke-virtual {v1, v0, v2, v3}, LComposer;->emit(LMeasurePolicy;LModifier;LAction;)V
    .line 10
    return-void
.end method

.method static box(LComposer;LModifier;LAction;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LComposer;", "LModifier;", "LAction<", "LComposer;", ">;)V"}
    .end annotation
    .registers 4
    .line 13
    sget-object v0, LLayouts;->BOX:LMeasurePolicy;
    invoke-virtual {v1, v0, v2, v3}, LComposer;->emit(LMeasurePolicy;LModifier;LAction;)V
    .line 14
    return-void
.end method

.method static spacer(LComposer;LModifier;)V
    .registers 4
    .line 17
    sget-object v0, LLayouts;->LEAF:LMeasurePolicy;
    new-instance v1, LWidgets$$ExternalSyntheticLambda3;
    invoke-direct {v1}, LWidgets$$ExternalSyntheticLambda3;-><init>()V
    invoke-virtual {v2, v0, v3, v1}, LComposer;->emit(LMeasurePolicy;LModifier;LAction;)V
    .line 18
    return-void
.end method

.method static text(LComposer;Ljava/lang/String;LTextStyle;)V
    .registers 4
    .line 21
    new-instance v0, LWidgets$$ExternalSyntheticLambda1;
    invoke-direct {v0, v2, v3}, LWidgets$$ExternalSyntheticLambda1;-><init>(Ljava/lang/String;LTextStyle;)V
    invoke-virtual {v1, v2, v0}, LComposer;->remember(Ljava/lang/Object;LFunction0;)Ljava/lang/Object;
    move-result-object v2
    check-cast v2, LParagraph;
    .line 22
    new-instance v3, LWidgets$$ExternalSyntheticLambda2;
    invoke-direct {v3, v2}, LWidgets$$ExternalSyntheticLambda2;-><init>(LParagraph;)V
    invoke-virtual {v1, v2, v3}, LComposer;->remember(Ljava/lang/Object;LFunction0;)Ljava/lang/Object;
    move-result-object v3
    check-cast v3, LModifier;
    .line 23
    new-instance v0, LWidgets$$ExternalSyntheticLambda3;
    invoke-direct {v0}, LWidgets$$ExternalSyntheticLambda3;-><init>()V
    invoke-virtual {v1, v2, v3, v0}, LComposer;->emit(LMeasurePolicy;LModifier;LAction;)V
    .line 24
    return-void
.end method

.method static icon(LComposer;II)V
    .registers 4
    .line 27
    sget-object v0, LModifier;->NONE:LModifier;
    invoke-interface {v0, v2, v2}, LModifier;->size(II)LModifier;
    move-result-object v2
    sget-object v0, LShape;->CIRCLE:LShape;
    invoke-interface {v2, v3, v0}, LModifier;->background(ILShape;)LModifier;
    move-result-object v2
    invoke-static {v1, v2}, LWidgets;->spacer(LComposer;LModifier;)V
    .line 28
    return-void
.end method

.method static card(LComposer;LAction;)V
    .annotation system Ldalvik/annotation/Signature;
        value = {"(", "LComposer;", "LAction<", "LComposer;", ">;)V"}
    .end annotation
    .registers 6
    .line 31
    new-instance v0, LShape$Rounded;
    const/16 v1, 12
    invoke-direct {v0, v1}, LShape$Rounded;-><init>(I)V
    .line 32
    sget-object v1, LModifier;->NONE:LModifier;
    invoke-interface {v1}, LModifier;->fillMaxWidth()LModifier;
    move-result-object v1
    const/4 v2, 4
    const/16 v3, 8
    invoke-interface {v1, v3, v2}, LModifier;->padding(II)LModifier;
    move-result-object v1
    const v2, 0xffffff
    invoke-interface {v1, v2, v0}, LModifier;->background(ILShape;)LModifier;
    move-result-object v1
    .line 33
    const v2, 0xcac4d0
    invoke-interface {v1, v2, v0}, LModifier;->border(ILShape;)LModifier;
    move-result-object v0
    invoke-interface {v0, v3}, LModifier;->padding(I)LModifier;
    move-result-object v0
    invoke-static {v4, v0, v5}, LWidgets;->column(LComposer;LModifier;LAction;)V
    .line 34
    return-void
.end method

.method static chip(LComposer;Ljava/lang/String;)V
    .registers 6
    .line 37
    sget-object v0, LModifier;->NONE:LModifier;
    new-instance v1, LShape$Rounded;
    const/16 v2, 8
    invoke-direct {v1, v2}, LShape$Rounded;-><init>(I)V
    const v3, 0x79747e
    invoke-interface {v0, v3, v1}, LModifier;->border(ILShape;)LModifier;
    move-result-object v0
    const/4 v1, 4
    invoke-interface {v0, v2, v1}, LModifier;->padding(II)LModifier;
    move-result-object v0
    .line 38
    new-instance v1, LWidgets$$ExternalSyntheticLambda5;
    invoke-direct {v1, v5}, LWidgets$$ExternalSyntheticLambda5;-><init>(Ljava/lang/String;)V
    invoke-static {v4, v0, v1}, LWidgets;->box(LComposer;LModifier;LAction;)V
    .line 39
    return-void
.end method

.method static counter(LComposer;I)V
    .registers 4
    .line 42
    invoke-static {v3}, Ljava/lang/Integer;->valueOf(I)Ljava/lang/Integer;
    move-result-object v0
    new-instance v1, LWidgets$$ExternalSyntheticLambda6;
    invoke-direct {v1, v3}, LWidgets$$ExternalSyntheticLambda6;-><init>(I)V
    invoke-virtual {v2, v0, v1}, LComposer;->skippable(Ljava/lang/Object;LAction;)V
    .line 46
    return-void
.end method

.method static progressBar(LComposer;I)V
    .registers 7
    .line 49
    sget-object v0, LModifier;->NONE:LModifier;
    const/16 v1, 240
    const/4 v2, 4
    invoke-interface {v0, v1, v2}, LModifier;->size(II)LModifier;
    move-result-object v0
    const v3, 0xe7e0ec
    sget-object v4, LShape;->RECTANGLE:LShape;
    invoke-interface {v0, v3, v4}, LModifier;->background(ILShape;)LModifier;
    move-result-object v0
    .line 50
    sget-object v3, LModifier;->NONE:LModifier;
    invoke-interface {v3, v6}, LModifier;->fillWidth(I)LModifier;
    move-result-object v6
    invoke-interface {v6, v1, v2}, LModifier;->size(II)LModifier;
    move-result-object v6
    const v1, 0x6750a4
    sget-object v2, LShape;->RECTANGLE:LShape;
    invoke-interface {v6, v1, v2}, LModifier;->background(ILShape;)LModifier;
    move-result-object v6
    .line 51
    new-instance v1, LWidgets$$ExternalSyntheticLambda7;
    invoke-direct {v1, v6}, LWidgets$$ExternalSyntheticLambda7;-><init>(LModifier;)V
    invoke-static {v5, v0, v1}, LWidgets;->box(LComposer;LModifier;LAction;)V
    .line 52
    return-void
.end method

.method private static nothing(LComposer;)V
    .registers 1
    .line 54
    return-void
.end method

.method static synthetic lambda$progressBar$5(LModifier;LComposer;)V
    .registers 2
    .line 51
    invoke-static {v1, v0}, LWidgets;->spacer(LComposer;LModifier;)V
    return-void
.end method

.method static synthetic lambda$counter$4(ILComposer;)V
    .registers 4
    .line 42
    sget-object v0, LModifier;->NONE:LModifier;
    const/4 v1, 4
    invoke-interface {v0, v1}, LModifier;->padding(I)LModifier;
    move-result-object v0
    const/16 v1, 74
    invoke-interface {v0, v1}, LModifier;->alpha(I)LModifier;
    move-result-object v0
    new-instance v1, LWidgets$$ExternalSyntheticLambda4;
    invoke-direct {v1, v2}, LWidgets$$ExternalSyntheticLambda4;-><init>(I)V
    invoke-static {v3, v0, v1}, LWidgets;->row(LComposer;LModifier;LAction;)V
    return-void
.end method

.method static synthetic lambda$counter$3(ILComposer;)V
    .registers 4
    .line 43
    const/16 v0, 16
    const v1, 0x49454f
    invoke-static {v3, v0, v1}, LWidgets;->icon(LComposer;II)V
    .line 44
    invoke-static {v2}, Ljava/lang/Integer;->toString(I)Ljava/lang/String;
    move-result-object v2
    sget-object v0, LTextStyle;->LABEL:LTextStyle;
    invoke-static {v3, v2, v0}, LWidgets;->text(LComposer;Ljava/lang/String;LTextStyle;)V
    .line 45
    return-void
.end method

.method static synthetic lambda$chip$2(Ljava/lang/String;LComposer;)V
    .registers 3
    .line 38
    sget-object v0, LTextStyle;->LABEL:LTextStyle;
    invoke-static {v2, v1, v0}, LWidgets;->text(LComposer;Ljava/lang/String;LTextStyle;)V
    return-void
.end method

.method static synthetic lambda$text$1(LParagraph;)LModifier;
    .registers 3
    .line 22
    sget-object v0, LModifier;->NONE:LModifier;
    invoke-static {v2}, Ljava/util/Objects;->requireNonNull(Ljava/lang/Object;)Ljava/lang/Object;
    new-instance v1, LWidgets$$ExternalSyntheticLambda0;
    invoke-direct {v1, v2}, LWidgets$$ExternalSyntheticLambda0;-><init>(LParagraph;)V
    invoke-interface {v0, v1}, LModifier;->drawBehind(LAction;)LModifier;
    move-result-object v2
    return-object v2
.end method

.method static synthetic lambda$text$0(Ljava/lang/String;LTextStyle;)LParagraph;
    .registers 3
    .line 21
    new-instance v0, LParagraph;
    invoke-direct {v0, v1, v2}, LParagraph;-><init>(Ljava/lang/CharSequence;LTextStyle;)V
    return-object v0
.end method

.method public static synthetic $r8$lambda$c62zxfOMQNkLzB1cpDITgmtsu9c(LComposer;)V
    .registers 1
    invoke-static {v0}, LWidgets;->nothing(LComposer;)V
    return-void
.end method

.class public final synthetic LWidgets$$ExternalSyntheticLambda3;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.method public synthetic constructor <init>()V
    .registers 1
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    check-cast v1, LComposer;
    invoke-static {v1}, LWidgets;->$r8$lambda$c62zxfOMQNkLzB1cpDITgmtsu9c(LComposer;)V
    return-void
.end method

.class public final synthetic LWidgets$$ExternalSyntheticLambda1;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LFunction0;

.field public final synthetic f$0:Ljava/lang/String;
.field public final synthetic f$1:LTextStyle;

.method public synthetic constructor <init>(Ljava/lang/String;LTextStyle;)V
    .registers 3
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LWidgets$$ExternalSyntheticLambda1;->f$0:Ljava/lang/String;
    iput-object v2, v0, LWidgets$$ExternalSyntheticLambda1;->f$1:LTextStyle;
    return-void
.end method

.method public final invoke()Ljava/lang/Object;
    .registers 2
    iget-object v0, v1, LWidgets$$ExternalSyntheticLambda1;->f$0:Ljava/lang/String;
    iget-object v1, v1, LWidgets$$ExternalSyntheticLambda1;->f$1:LTextStyle;
    invoke-static {v0, v1}, LWidgets;->lambda$text$0(Ljava/lang/String;LTextStyle;)LParagraph;
    move-result-object v1
    return-object v1
.end method

.class public final synthetic LWidgets$$ExternalSyntheticLambda2;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LFunction0;

.field public final synthetic f$0:LParagraph;

.method public synthetic constructor <init>(LParagraph;)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LWidgets$$ExternalSyntheticLambda2;->f$0:LParagraph;
    return-void
.end method

.method public final invoke()Ljava/lang/Object;
    .registers 1
    iget-object v0, v0, LWidgets$$ExternalSyntheticLambda2;->f$0:LParagraph;
    invoke-static {v0}, LWidgets;->lambda$text$1(LParagraph;)LModifier;
    move-result-object v0
    return-object v0
.end method

.class public final synthetic LWidgets$$ExternalSyntheticLambda5;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:Ljava/lang/String;

.method public synthetic constructor <init>(Ljava/lang/String;)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LWidgets$$ExternalSyntheticLambda5;->f$0:Ljava/lang/String;
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget-object v0, v0, LWidgets$$ExternalSyntheticLambda5;->f$0:Ljava/lang/String;
    check-cast v1, LComposer;
    invoke-static {v0, v1}, LWidgets;->lambda$chip$2(Ljava/lang/String;LComposer;)V
    return-void
.end method

.class public final synthetic LWidgets$$ExternalSyntheticLambda6;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:I

.method public synthetic constructor <init>(I)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput v1, v0, LWidgets$$ExternalSyntheticLambda6;->f$0:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget v0, v0, LWidgets$$ExternalSyntheticLambda6;->f$0:I
    check-cast v1, LComposer;
    invoke-static {v0, v1}, LWidgets;->lambda$counter$4(ILComposer;)V
    return-void
.end method

.class public final synthetic LWidgets$$ExternalSyntheticLambda7;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LModifier;

.method public synthetic constructor <init>(LModifier;)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LWidgets$$ExternalSyntheticLambda7;->f$0:LModifier;
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget-object v0, v0, LWidgets$$ExternalSyntheticLambda7;->f$0:LModifier;
    check-cast v1, LComposer;
    invoke-static {v0, v1}, LWidgets;->lambda$progressBar$5(LModifier;LComposer;)V
    return-void
.end method

.class public final synthetic LWidgets$$ExternalSyntheticLambda4;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:I

.method public synthetic constructor <init>(I)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput v1, v0, LWidgets$$ExternalSyntheticLambda4;->f$0:I
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget v0, v0, LWidgets$$ExternalSyntheticLambda4;->f$0:I
    check-cast v1, LComposer;
    invoke-static {v0, v1}, LWidgets;->lambda$counter$3(ILComposer;)V
    return-void
.end method

.class public final synthetic LWidgets$$ExternalSyntheticLambda0;
.super Ljava/lang/Object;
.source "D8$$SyntheticClass"
.implements LAction;

.field public final synthetic f$0:LParagraph;

.method public synthetic constructor <init>(LParagraph;)V
    .registers 2
    invoke-direct {v0}, Ljava/lang/Object;-><init>()V
    iput-object v1, v0, LWidgets$$ExternalSyntheticLambda0;->f$0:LParagraph;
    return-void
.end method

.method public final invoke(Ljava/lang/Object;)V
    .registers 2
    iget-object v0, v0, LWidgets$$ExternalSyntheticLambda0;->f$0:LParagraph;
    check-cast v1, LDrawScope;
    invoke-virtual {v0, v1}, LParagraph;->paint(LDrawScope;)V
    return-void
.end method
