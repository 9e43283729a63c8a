# What the threads of a generated program share.
.class public LTally;
.super Ljava/lang/Object;
.field static total:I
.field static done:I

# The loop between the load and the store is a poll point, so a broken lock would lose a term.
.method static add(I)V
    .locals 3
    const-class v0, LTally;
    monitor-enter v0
    sget v1, LTally;->total:I
    const/16 v2, 20
  :again
    add-int/lit8 v2, v2, -1
    if-gtz v2, :again
    add-int/2addr v1, p0
    sput v1, LTally;->total:I
    monitor-exit v0
    return-void
.end method

.method static finish()V
    .locals 2
    const-class v0, LTally;
    monitor-enter v0
    sget v1, LTally;->done:I
    add-int/lit8 v1, v1, 1
    sput v1, LTally;->done:I
    invoke-virtual {v0}, Ljava/lang/Object;->notifyAll()V
    monitor-exit v0
    return-void
.end method

.method static printWhenDone(I)V
    .locals 3
    const-class v0, LTally;
    monitor-enter v0
  :check
    sget v1, LTally;->done:I
    if-eq v1, p0, :print
    invoke-virtual {v0}, Ljava/lang/Object;->wait()V
    goto :check
  :print
    sget v1, LTally;->total:I
    sget-object v2, Ljava/lang/System;->out:Ljava/io/PrintStream;
    invoke-virtual {v2, v1}, Ljava/io/PrintStream;->println(I)V
    monitor-exit v0
    return-void
.end method

.class public abstract LWorker;
.super Ljava/lang/Thread;

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Thread;-><init>()V
    return-void
.end method

.method abstract work()V
.end method

.method public run()V
    .locals 1
  :start
    invoke-virtual {p0}, LWorker;->work()V
  :end
    .catchall {:start .. :end} :failed
    goto :finish
  :failed
    const/4 v0, 7
    invoke-static {v0}, LTally;->add(I)V
  :finish
    invoke-static {}, LTally;->finish()V
    return-void
.end method
